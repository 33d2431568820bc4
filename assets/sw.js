// The offline worker. It keeps one whole build, and never mixes its files with another's.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/**
 * Filled in by scripts/lib/finish-site.sh: each file's SHA-256, and the first parts of the routes.
 * @type {{ files: Record<string, string>, routes: string[], version: string }}
 */
const BUILD = { files: {}, routes: [], version: "" };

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
 * The page has just fetched most files, so the browser's copy is tried first.
 * @param {string} url
 * @param {string} expected
 */
async function fetchExactly(url, expected) {
  for (const cache of /** @type {const} */ (["default", "reload"])) {
    const response = await fetch(url, { cache });
    if (response.ok && (await digest(response)) === expected) return response;
  }
  throw new Error(`${url} belongs to another build`);
}

async function install() {
  const files = Object.entries(BUILD.files);
  const responses = await Promise.all(files.map(([name, hash]) => fetchExactly(SCOPE + name, hash)));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([name], index) => cache.put(SCOPE + name, responses[index])));
}

async function activate() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const cached = (/** @type {string} */ url) => caches.match(url, { cacheName: CACHE, ignoreVary: true });
  if (request.mode !== "navigate") return (await cached(request.url)) ?? fetch(request);

  // An unknown path may be another site under ours, so only the network can answer for it.
  const [route] = request.url.slice(SCOPE.length).split(/[/?#]/);
  const shell = await cached(SCOPE);
  if (shell && BUILD.routes.includes(route)) return shell;
  return fetch(request).catch(() => shell ?? Response.error());
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(SCOPE)) event.respondWith(answer(event.request));
});
