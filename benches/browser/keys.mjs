// From a key press to the updated page in each game, and the labyrinth's memory as it is played.
import { cellSteps, primsDoors, vaultDoors } from "../../tests/e2e/support/play.js";
import { inNewProfile, megabytes, percentile, report, server } from "./harness.mjs";

const PRESSES = 500;
const LARGEST = "game/7/1000/1000";

/** Runs in the page. */
function players() {
  /** Milliseconds from a key press until the game has moved, been saved and, if `isTimed`, been laid out. */
  window.press = async (key, isTimed) => {
    const changed = new Promise((done, fail) => {
      const patience = setTimeout(() => fail(new Error(`${key} changed nothing on ${location.pathname}`)), 5000);
      const observer = new MutationObserver(() => {
        clearTimeout(patience);
        observer.disconnect();
        done();
      });
      observer.observe(document.querySelector("main"), { attributes: true, characterData: true, childList: true, subtree: true });
    });
    const start = performance.now();
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }));
    await changed;
    if (isTimed) document.body.getBoundingClientRect();
    const time = performance.now() - start;
    if (isTimed) await new Promise(requestAnimationFrame);
    return time;
  };

  /** Keeps a hand on the left wall, and turns back rather than step on the exit. */
  let heading = 0;
  window.wander = async (moves, isTimed) => {
    const times = [];
    while (times.length < moves) {
      const ways = [...document.querySelectorAll(".way")];
      heading = [3, 0, 1, 2].map((turn) => (heading + turn) % 4).find((way) => ways[way].matches("[aria-disabled=false]:not(.to-exit)"));
      times.push(await window.press(`Arrow${ways[heading].ariaLabel}`, isTimed));
    }
    return times;
  };

  window.repeat = async (keys, presses) => {
    const times = [];
    while (times.length < presses) times.push(await window.press(keys[times.length % keys.length], true));
    return times;
  };
}

async function inGame(address, work) {
  await inNewProfile(async (page) => {
    await page.addInitScript(players);
    await page.goto(server.url + address);
    await page.locator(".status").waitFor();
    await work(page);
  });
}

const reportTimes = (what, times) =>
  report(what, `median ${percentile(times, 0.5).toFixed(1)} ms, 99th percentile ${percentile(times, 0.99).toFixed(1)} ms`);

async function walk(page, address, milestones) {
  let made = 0;
  for (const before of milestones) {
    await page.evaluate((moves) => window.wander(moves, false).then(() => null), before - made);
    reportTimes(`/${address} after ${before} moves`, await page.evaluate((moves) => window.wander(moves, true), PRESSES));
    made = before + PRESSES;
  }
}

console.log("From a key press to the updated page");
await inGame("game/7/10/10", (page) => walk(page, "game/7/10/10", [0, 10_000]));
await inGame(LARGEST, async (page) => {
  const atFirst = await megabytes(page);
  await page.evaluate(async () => {
    for (let seed = 100; seed < 150; seed++) {
      const playable = window.appears(".pad");
      history.pushState(null, "", `game/${seed}/1000/1000`);
      dispatchEvent(new PopStateEvent("popstate"));
      await playable;
    }
  });
  const afterGames = await megabytes(page);
  await walk(page, LARGEST, [0, 100_000]);
  report("Its wasm memory at first, after 50 games, after those moves", `${atFirst}, ${afterGames}, ${await megabytes(page)}`);
});

const rooms = ({ taken }) => taken.slice(0, 3).map(({ to }) => to.toLowerCase());
// Each makes a few right moves and undoes them, over and over.
for (const [address, moves] of [
  ["dungeon/9/25", rooms(primsDoors("--seed 9 --rooms 25"))],
  ["vault/9/20", rooms(vaultDoors("--seed 9 --rooms 20"))],
  ["maze/9/20/25", cellSteps("--seed 9 --size 20x25").slice(0, 1).map((way) => `Arrow${way}`)],
]) {
  const keys = [...moves, ...moves.map(() => "Backspace")];
  await inGame(address, async (page) => reportTimes(`/${address}`, await page.evaluate(([keys, presses]) => window.repeat(keys, presses), [keys, PRESSES])));
}
