// Runs before the app, so that a failed load or a panic never leaves a blank page.
// Browsers too old for the app must be able to run this, so it keeps to older syntax.
(() => {
  const TOO_OLD = "This browser is too old for it. It needs Safari 16.4, Firefox 121 or Chrome 108, or any later version.";
  let isTooOld = false;

  /** @param {string} id */
  const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

  /** @param {string} [reason] */
  function showFailure(reason) {
    if (!document.getElementById("app")) {
      addEventListener("DOMContentLoaded", () => showFailure(reason));
      return;
    }
    if (reason || isTooOld) element("failure-reason").textContent = isTooOld ? TOO_OLD : String(reason);
    if (isTooOld) element("failure-title").textContent = "Primrose cannot run here";
    element("failure-ways").hidden = isTooOld;
    element("app").hidden = true;
    element("failure").hidden = false;
    element("failure-reload").onclick = () => location.reload();
  }

  /** @param {Event} event */
  function onError(event) {
    // A trap is a panic or a lack of memory. The app cannot go on after either.
    const error = event instanceof ErrorEvent ? event.error : /** @type {PromiseRejectionEvent} */ (event).reason;
    const started = document.querySelector("#app main") !== null;
    if (window.WebAssembly && error instanceof WebAssembly.CompileError) isTooOld = true;
    if (window.WebAssembly && error instanceof WebAssembly.RuntimeError) {
      showFailure("Something went wrong inside it. Reloading should bring back what you were doing.");
    } else if (!started && (error !== undefined || event.target instanceof HTMLScriptElement)) {
      showFailure(window.WebAssembly ? undefined : "It needs WebAssembly, which this browser lacks or has switched off.");
    }
  }

  // Safari gained userActivation in 16.4. Before that the wasm crashes the tab, so it must not start.
  const hasStyles = ["selector(:has(a))", "(height: 1dvh)", "(width: 1cqw)"].every((feature) => CSS.supports(feature));
  if (!hasStyles || !("userActivation" in navigator)) {
    isTooOld = true;
    Reflect.deleteProperty(window, "WebAssembly");
    showFailure();
  }

  addEventListener("error", onError, true);
  addEventListener("unhandledrejection", onError);
})();
