// Starts the program that has the page's address, and fetches the other when that one asks for it.
// src/ui/frame/handover.rs is the other half of this.
(() => {
  /** Only a first guess: a program that lacks a page hands it to the other. */
  const WORKBENCH_PAGE = /^(api|class|learn(?!\/dungeon)|maze|worksheet)\b/;

  /** @typedef {(takesOver: boolean) => void} Mount */
  /** @type {Map<string, Promise<Mount>>} */
  const fetched = new Map();

  /**
   * The page names its own build's files, so it can meet no other build's.
   * @param {string} name
   * @returns {Promise<Mount>}
   */
  async function load(name) {
    const { script, wasm } = /** @type {HTMLElement} */ (document.getElementById(`${name}-files`)).dataset;
    // WebKit ignores <base> when an inline script imports.
    const address = new URL(String(script), document.baseURI).href;
    const [module, bytes] = await Promise.all([import(address), fetch(String(wasm))]);
    await module.default({ module_or_path: bytes });
    return module.mount;
  }

  /** @param {string} name */
  function program(name) {
    const loading = fetched.get(name) ?? load(name);
    fetched.set(name, loading);
    loading.catch(() => fetched.delete(name));
    return loading;
  }

  let mounted = WORKBENCH_PAGE.test(location.href.slice(document.baseURI.length)) ? "workbench" : "games";

  async function fetchOtherProgram() {
    const other = mounted === "games" ? "workbench" : "games";
    const mount = await program(other);
    return () => {
      mount(true);
      mounted = other;
    };
  }
  Object.assign(window, { fetchOtherProgram });

  const isParsed = new Promise((parsed) => addEventListener("DOMContentLoaded", parsed));
  Promise.all([program(mounted), isParsed]).then(([mount]) => {
    mount(false);
    dispatchEvent(new Event("started"));
  });
})();
