// The release build's size, start-up, memory and response, in Chromium on a Pages-like server.
import { launch } from "../tests/e2e/support/chromium.js";
import { servePages } from "../tests/e2e/support/pages-server.js";
import { repeated, tape } from "../tests/e2e/support/tapes.js";

const LARGEST = "game/7/1000/1000";
const server = await servePages();
const browser = await launch();

const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];
const report = (what, figure) => console.log(`  ${what.padEnd(58)}${figure}`);

/** Runs in the page before anything else, to note when things happen. */
function instrument() {
  addEventListener("TrunkApplicationStarted", ({ detail }) => (window.memory = detail.wasm.memory));
  window.shift = 0;
  new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (window.shift += value))).observe({ type: "layout-shift", buffered: true });
  window.appears = (selector) =>
    new Promise((found) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => found(performance.now())));
      });
      observer.observe(document, { childList: true, subtree: true });
    });
  window.playable = window.appears(".pad, .door, form");

  /** Milliseconds from a key press until the game has moved, been saved and been laid out. */
  window.press = async (key) => {
    const said = document.querySelector("[role=status]");
    const changed = new Promise((done) => {
      const observer = new MutationObserver(() => done(observer.disconnect()));
      observer.observe(said, { characterData: true, childList: true, subtree: true });
    });
    const start = performance.now();
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }));
    await changed;
    if (window.laysOut) document.body.getBoundingClientRect();
    return performance.now() - start;
  };

  /** Keeps a hand on the left wall, and turns back rather than step on the exit. */
  let heading = 0;
  window.wander = async (moves, isTimed) => {
    window.laysOut = isTimed;
    const times = [];
    while (times.length < moves) {
      const ways = [...document.querySelectorAll(".way")];
      heading = [3, 0, 1, 2].map((turn) => (heading + turn) % 4).find((way) => ways[way].matches("[aria-disabled=false]:not(.to-exit)"));
      times.push(await window.press(`Arrow${ways[heading].ariaLabel}`));
      if (isTimed) await new Promise(requestAnimationFrame);
    }
    return times;
  };
}

async function inNewProfile(work) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 } });
  await context.addInitScript(instrument);
  const result = await work(await context.newPage());
  await context.close();
  return result;
}

async function firstVisit(page, address) {
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 90_000 });
  server.sent.length = 0;
  await page.goto(server.url + address);
  const playable = await page.evaluate(() => window.playable);
  await page.evaluate(() => navigator.serviceWorker.ready);
  const [painted, shift] = await page.evaluate(() => [performance.getEntriesByName("first-contentful-paint")[0].startTime, window.shift]);
  const isLater = ({ path }) => /\/(sw\.js|worker-)/.test(path);
  const total = (files) => files.reduce((sum, { bytes }) => sum + bytes, 0);
  return { painted, playable, shift, bytes: total(server.sent.filter((file) => !isLater(file))), later: total(server.sent.filter(isLater)) };
}

console.log("Opening a replay link, beyond the time of its plain game (median of 5)");
const WINDING = "/game/7/1000/1000?algorithm=backtracker";
for (const [what, address, codes] of [
  ["8,900 hints in the longest labyrinth", WINDING, repeated([9], 8900)],
  ["Hints past the limit", WINDING, repeated([9], 200_000)],
  ["Runs past the limit", "/game/7/2/1000?algorithm=backtracker", repeated([6, 8], 400_000)],
  ["A 25-room dungeon past the limit", "/dungeon/f3/25", repeated([3], 100_000)],
]) {
  const opening = async (link) => {
    const times = [];
    while (times.length < 5) {
      await inNewProfile(async (page) => {
        await page.addInitScript(() => (window.opened = window.appears("main h1")));
        await page.goto(server.url + link.slice(1));
        times.push(await page.evaluate(() => window.opened));
      });
    }
    return percentile(times, 0.5);
  };
  report(what, `${((await opening(`${address}#replay=${tape(address, codes)}`)) - (await opening(address))).toFixed(0)} ms`);
}

await browser.close();
server.close();
