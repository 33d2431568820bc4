// Runs before the app, so that a failed load or a panic never leaves a blank page.
// Browsers and extensions add scripts of their own, whose errors must not stop the page.
// Browsers too old for the app must be able to run this, so it keeps to older syntax.
(() => {
  const TOO_OLD = "This browser is too old for it. It needs Safari 16.4, Firefox 121 or Chrome 111, or any later version.";
  const NO_WASM = "It needs WebAssembly, which this browser lacks or has switched off.";
  const TRAPPED = "Something went wrong inside it. Reloading should bring back what you were doing.";
  const RENDER_MILLISECONDS = 1000;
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

  /**
   * A trap is a panic or a lack of memory. The app cannot go on after either.
   * @param {unknown} error
   */
  const isTrap = (error) => Boolean(window.WebAssembly) && error instanceof WebAssembly.RuntimeError;

  /** @param {unknown} error */
  function onFailedStart(error) {
    if (!window.WebAssembly) return showFailure(NO_WASM);
    if (error instanceof WebAssembly.CompileError) isTooOld = true;
    showFailure(isTrap(error) ? TRAPPED : undefined);
  }

  /** @param {string} frame A line of an error's stack. */
  function isOurs(frame) {
    const programs = Array.from(document.querySelectorAll("meta[data-wasm]"), (it) => /** @type {HTMLElement} */ (it).dataset);
    return programs.some(({ script, wasm }) => frame.includes(`/${script}`) || frame.includes(`/${wasm}`));
  }

  function showFailureIfEmpty() {
    const main = document.querySelector("#app main");
    if (!main || !main.textContent) showFailure(TRAPPED);
  }

  /** @param {unknown} error */
  function onUncaught(error) {
    if (!(error instanceof Error)) return;
    const frames = String(error.stack).split("\n").filter((line) => /^ +at |@/.test(line));
    if (isTrap(error)) {
      // A wasm frame does not always name its file, and then the script that called it tells whose it is.
      const thrower = frames.find((frame) => isOurs(frame) || !/wasm-function|\[(wasm|native) code\]/.test(frame));
      if (thrower && isOurs(thrower)) showFailure(TRAPPED);
    } else if (frames.some(isOurs)) {
      // Any other error that passes through the app matters only if it leaves the page empty.
      setTimeout(showFailureIfEmpty, RENDER_MILLISECONDS);
    }
  }

  // Safari gained userActivation in 16.4. Before that the wasm crashes the tab, so it must not start.
  const styles = ["selector(:has(a))", "(height: 1dvh)", "(width: 1cqw)", "(color: color-mix(in srgb, red, blue))"];
  if (!styles.every((feature) => CSS.supports(feature)) || !("userActivation" in navigator)) {
    isTooOld = true;
    Reflect.deleteProperty(window, "WebAssembly");
    showFailure();
  }

  // Chromium keeps ten frames, which is too few to reach the script under a panic.
  Reflect.set(Error, "stackTraceLimit", 1000);
  addEventListener("startfailed", (event) => onFailedStart(/** @type {CustomEvent} */ (event).detail));
  addEventListener("error", (event) => onUncaught(event.error));
  addEventListener("unhandledrejection", (event) => onUncaught(event.reason));
})();
