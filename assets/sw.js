// The offline worker. It keeps one whole build, and never mixes its files with another's.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/**
 * Filled in by scripts/lib/finish-site.sh: the SHA-256 of each file and of each copy of the
 * page, and the first parts of the routes.
 * @type {{ files: Record<string, string>, pages: string[], routes: string[], version: string }}
 */
const BUILD = { files: {}, pages: [], routes: [], version: "" };

const SCOPE = worker.registration.scope;
// Other deployments on this origin have other scopes, and their caches are not ours to delete.
const CACHE_PREFIX = `primrose ${SCOPE} `;
const CACHE = CACHE_PREFIX + BUILD.version;

/** @param {Response} response */
async function digest(response) {
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer()));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * The first of some requests whose answer is of this build.
 * @param {[string, RequestCache][]} attempts
 * @param {string[]} digests
 */
async function fetchExactly(attempts, digests) {
  for (const [url, cache] of attempts) {
    const response = await fetch(url, { cache, mode: "same-origin" }).catch(() => undefined);
    // A deep link's answer has status 404, but it is the app all the same.
    if (response && digests.includes(await digest(response))) {
      return new Response(await response.blob(), { headers: { "content-type": response.headers.get("content-type") ?? "" } });
    }
  }
  throw new Error(`${attempts[0][0]} belongs to another build`);
}

/** The visit has just fetched the page and the files, so the browser's copies are tried first. */
async function install() {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  /** @type {[string, RequestCache][]} */
  const openPages = tabs.map(({ url }) => [url, "only-if-cached"]);
  const files = Object.entries(BUILD.files);
  const responses = await Promise.all([
    fetchExactly([...openPages, [SCOPE, "reload"]], BUILD.pages),
    ...files.map(([name, hash]) => fetchExactly([[SCOPE + name, "default"], [SCOPE + name, "reload"]], [hash])),
  ]);
  const cache = await caches.open(CACHE);
  await Promise.all(["", ...Object.keys(BUILD.files)].map((name, index) => cache.put(SCOPE + name, responses[index])));
}

async function activate() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const cached = (/** @type {string} */ url) => caches.match(url, { cacheName: CACHE, ignoreVary: true });
  const file = await cached(request.url);
  if (file || request.mode !== "navigate") return file ?? fetch(request);

  // An unknown path may be another site under ours, so only the network can answer for it.
  const [route] = request.url.slice(SCOPE.length).split(/[/?#]/);
  const shell = await cached(SCOPE);
  if (shell && BUILD.routes.includes(route)) return shell;
  return fetch(request).catch(() => shell ?? Response.error());
}

/**
 * No update can come through a redirect, so a visitor would stay on this build for ever.
 * The redirect is not followed. A page that asked for itself would log an error whenever it was offline.
 * @param {ExtendableMessageEvent["source"]} page
 */
async function tellIfMoved(page) {
  const response = await fetch(worker.location.href, { method: "HEAD", redirect: "manual", cache: "no-store" }).catch(() => undefined);
  if (response?.type === "opaqueredirect") page?.postMessage("moved");
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => {
  if (event.data === "take over") worker.skipWaiting();
  if (event.data === "has the site moved?") event.waitUntil(tellIfMoved(event.source));
});
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(SCOPE)) event.respondWith(answer(event.request));
});
