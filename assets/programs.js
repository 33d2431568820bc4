// Starts the program that has the page's address, and fetches another when that one asks for it.
// src/ui/frame/handover.rs is the other half of this.
(() => {
  /** @param {string} id */
  const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

  /** The rows of routes.tsv, without their pictures. The first is Home's. */
  const routes = /** @type {HTMLMetaElement} */ (element("routes")).content.split("\n").map((row) => {
    const [path, program, title, description] = row.split("\t");
    return { path, program, title, description };
  });
  const firstPath = `/${location.pathname.slice(new URL(document.baseURI).pathname.length)}`;

  /** @param {string} path */
  function routeOf(path) {
    const [first, second] = path.split("/").slice(1);
    const at = (/** @type {string} */ start) => routes.find((route) => route.path === start);
    return at(`/${first}/${second}`) ?? at(`/${first}`) ?? at("/404") ?? routes[0];
  }

  /** 404.html and the offline copy of the page stand in for every route, so their words need choosing. */
  function describePage() {
    const route = routeOf(firstPath);
    const { title, description } = route.title ? route : routes[0];
    document.title = title;
    element("splash-title").textContent = title.replace(" · Primrose", "");
    element("splash-description").textContent = description;
  }

  /** @typedef {(takesOver: boolean) => void} Mount */
  /** @type {Map<string, Promise<Mount>>} */
  const fetched = new Map();

  /**
   * The page names its own build's files, so it can meet no other build's.
   * @param {string} name
   * @returns {Promise<Mount>}
   */
  async function load(name) {
    const { script, wasm } = element(`${name}-files`).dataset;
    // WebKit ignores <base> when an inline script imports.
    const address = new URL(String(script), document.baseURI).href;
    const [module, bytes] = await Promise.all([import(address), fetch(String(wasm))]);
    await module.default({ module_or_path: bytes });
    return module.mount;
  }

  /** @param {string} path */
  function fetchProgramOf(path) {
    const name = routeOf(path).program;
    const loading = fetched.get(name) ?? load(name);
    fetched.set(name, loading);
    loading.catch(() => fetched.delete(name));
    return loading;
  }
  Object.assign(window, { describePage, fetchProgramOf });

  async function start() {
    const isParsed = new Promise((parsed) => addEventListener("DOMContentLoaded", parsed));
    const [mount] = await Promise.all([fetchProgramOf(firstPath), isParsed]);
    mount(false);
    dispatchEvent(new Event("started"));
  }

  start().catch((error) => {
    console.error(error);
    dispatchEvent(new CustomEvent("startfailed", { detail: error }));
  });
})();
