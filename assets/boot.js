// Runs before the app, so that a failed load or a panic never leaves a blank page.
(() => {
  /** @param {string} id */
  const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

  /** @param {string} [reason] */
  function showFailure(reason) {
    if (!document.getElementById("app")) {
      addEventListener("DOMContentLoaded", () => showFailure(reason));
      return;
    }
    if (reason) element("failure-reason").textContent = reason;
    element("app").hidden = true;
    element("failure").hidden = false;
    element("failure-reload").onclick = () => location.reload();
  }

  /** @param {Event} event */
  function onError(event) {
    // A trap is a panic or a lack of memory. The app cannot go on after either.
    const error = event instanceof ErrorEvent ? event.error : /** @type {PromiseRejectionEvent} */ (event).reason;
    const started = document.querySelector("#app main") !== null;
    if (globalThis.WebAssembly && error instanceof WebAssembly.RuntimeError) {
      showFailure("Something went wrong inside it. Reloading should bring back what you were doing.");
    } else if (!started && (error !== undefined || event.target instanceof HTMLScriptElement)) {
      showFailure(globalThis.WebAssembly ? undefined : "It needs WebAssembly, which this browser lacks or has switched off.");
    }
  }

  addEventListener("error", onError, true);
  addEventListener("unhandledrejection", onError);
})();
