// Opening the longest replay links, and refusing longer ones.
import { repeated, tape } from "../../tests/e2e/support/tapes.js";
import { inNewProfile, percentile, report, server } from "./harness.mjs";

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
