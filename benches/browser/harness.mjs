// Chromium on a Pages-like server, with probes in every page.
import { launch } from "../../tests/e2e/support/chromium.js";
import { servePages } from "../../tests/e2e/support/pages-server.js";

export const server = await servePages();
export const browser = await launch();

export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];
export const report = (what, figure) => console.log(`  ${what.padEnd(62)}${figure}`);
export const megabytes = async (page) => `${((await page.evaluate(() => window.memory.buffer.byteLength)) / 1e6).toFixed(1)} MB`;

/** Runs in the page before anything else, to note when things happen. */
function probes() {
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (...parts) => {
    const started = await instantiateStreaming(...parts);
    window.memory = started.instance.exports.memory;
    return started;
  };
  const observe = (type, note) => new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type, buffered: true });
  [window.shift, window.longestTask] = [0, 0];
  observe("layout-shift", ({ value }) => (window.shift += value));
  observe("longtask", ({ duration }) => (window.longestTask = Math.max(window.longestTask, duration)));

  window.appears = (selector) =>
    new Promise((found) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => found(performance.now())));
      });
      observer.observe(document, { childList: true, subtree: true });
    });
  window.playable = window.appears(".pad, .door, form, .sheet");
}

export async function inNewProfile(work) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 } });
  context.setDefaultTimeout(120_000);
  await context.addInitScript(probes);
  const result = await work(await context.newPage());
  await context.close();
  return result;
}
