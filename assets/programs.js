// Starts the program that has the page's address, and fetches another when that one asks for it.
// src/ui/frame/handover.rs is the other half of this.
(() => {
  /** @param {string} id */
  const dataOf = (id) => /** @type {HTMLElement} */ (document.getElementById(id)).dataset;

  /** Each path of routes.tsv, and the name of its program. */
  const programs = new URLSearchParams(dataOf("routes").programs);

  /** @param {string} path */
  function programOf(path) {
    const [first, second] = path.split("/").slice(1);
    return String(programs.get(`/${first}/${second}`) ?? programs.get(`/${first}`) ?? programs.get("/404"));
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
    const { script, wasm } = dataOf(`${name}-files`);
    // WebKit ignores <base> when an inline script imports.
    const address = new URL(String(script), document.baseURI).href;
    const [module, bytes] = await Promise.all([import(address), fetch(String(wasm))]);
    await module.default({ module_or_path: bytes });
    return module.mount;
  }

  /** @param {string} path */
  function fetchProgramOf(path) {
    const name = programOf(path);
    const loading = fetched.get(name) ?? load(name);
    fetched.set(name, loading);
    loading.catch(() => fetched.delete(name));
    return loading;
  }
  Object.assign(window, { fetchProgramOf });

  const path = `/${location.pathname.slice(new URL(document.baseURI).pathname.length)}`;
  const isParsed = new Promise((parsed) => addEventListener("DOMContentLoaded", parsed));
  Promise.all([fetchProgramOf(path), isParsed]).then(([mount]) => {
    mount(false);
    dispatchEvent(new Event("started"));
  });
})();
