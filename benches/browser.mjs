// The release build's size, start-up, memory and response, in Chromium on a Pages-like server.
import { statSync } from "node:fs";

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

console.log("A first visit at 1.6 Mbit/s with 150 ms latency (median of 5)");
for (const address of ["", "game/42/10/10", "dungeon/42/10"]) {
  const visits = [];
  while (visits.length < 5) visits.push(await inNewProfile((page) => firstVisit(page, address)));
  const median = (key) => percentile(visits.map((visit) => visit[key]), 0.5);
  const times = `painted ${median("painted").toFixed(0)} ms, playable ${median("playable").toFixed(0)} ms`;
  console.log(`  /${address.padEnd(16)}${(median("bytes") / 1000).toFixed(1)} KB and ${(median("later") / 1000).toFixed(1)} KB later, ${times}, layout shift ${median("shift").toFixed(3)}`);
}

console.log("With the app cached");
await inNewProfile(async (page) => {
  await page.goto(server.url);
  await page.evaluate(() => navigator.serviceWorker.ready);
  const times = [];
  while (times.length < 9) {
    await page.goto(server.url + LARGEST);
    times.push(await page.evaluate(() => window.playable));
  }
  report(`/${LARGEST} playable (median of 9)`, `${percentile(times, 0.5).toFixed(0)} ms`);
});

async function timePdf(page, what) {
  const times = [];
  let bytes;
  while (times.length < 5) {
    const start = performance.now();
    const [file] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: "Download PDF" }).dispatchEvent("click")]);
    times.push(performance.now() - start);
    bytes = statSync(await file.path()).size;
  }
  report(`${what} (median of 5)`, `${percentile(times, 0.5).toFixed(0)} ms, ${(bytes / 1000).toFixed(0)} KB`);
}

for (const shape of ["square", "hexagon", "triangle", "circle"]) {
  await inNewProfile(async (page) => {
    await page.goto(`${server.url}worksheet/42?difficulty=hard&shape=${shape}&count=100&paper=8x10`);
    await page.evaluate(() => navigator.serviceWorker.ready);
    await page.locator(".sheet svg").first().waitFor();
    await timePdf(page, `A PDF of 100 hard ${shape} mazes`);
  });
}

await inNewProfile(async (page) => {
  const names = Array.from({ length: 200 }, (_, index) => `Student${index}`).join("~");
  await page.goto(`${server.url}class/42?method=kruskal&size=12#names=${names}`);
  await page.evaluate(() => navigator.serviceWorker.ready);
  await timePdf(page, "A PDF for a class of 200");
});

for (const address of ["game/7/10/10", LARGEST]) {
  await inNewProfile(async (page) => {
    const megabytes = async () => `${((await page.evaluate(() => window.memory.buffer.byteLength)) / 1e6).toFixed(1)} MB`;
    await page.goto(server.url + address);
    await page.evaluate(() => window.playable);
    if (address === LARGEST) {
      report("Wasm memory at the start", await megabytes());
      await page.evaluate(async () => {
        for (let seed = 100; seed < 150; seed++) {
          const playable = window.appears(".pad");
          history.pushState(null, "", `game/${seed}/1000/1000`);
          dispatchEvent(new PopStateEvent("popstate"));
          await playable;
        }
      });
      report("Wasm memory after 50 new games", await megabytes());
    }
    let made = 0;
    for (const before of address === LARGEST ? [0, 10_000, 100_000] : [0, 10_000]) {
      await page.evaluate((moves) => window.wander(moves, false).then(() => null), before - made);
      const times = await page.evaluate(() => window.wander(500, true));
      made = before + times.length;
      const figures = `median ${percentile(times, 0.5).toFixed(1)} ms, 99th percentile ${percentile(times, 0.99).toFixed(1)} ms`;
      report(`Key to page in /${address} after ${before} moves`, figures);
    }
    if (address === LARGEST) report("Wasm memory after those moves too", await megabytes());
  });
}

console.log("Opening a replay link, beyond the time of its plain game (median of 5)");
const WINDING = "/game/7/1000/1000?algorithm=backtracker";
for (const [what, address, codes] of [
  ["8,900 hints in the longest labyrinth", WINDING, repeated([9], 8900)],
  ["Hints past the limit", WINDING, repeated([9], 200_000)],
  ["Runs and undos past the limit", "/game/7/2/1000?algorithm=backtracker", repeated([6, 8], 100_000)],
  ["A 25-room dungeon past the limit", "/dungeon/f3/25", repeated([6, 1], 50_000)],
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
