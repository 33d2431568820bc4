// The longest task on the page's own thread, in the heaviest uses that the limits allow.
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

import { tape } from "../../tests/e2e/support/tapes.js";
import { inNewProfile, megabytes, percentile, report, server } from "./harness.mjs";

const ROUNDS = 3;
/** Set ONLY to a part of some names to measure only those uses. */
const ONLY = new RegExp(process.env.ONLY ?? "");
const WAITING = ".working, .progress, progress";

async function settled(page) {
  await page.locator("main h1").waitFor();
  // A short pause lets the next part of the work announce itself.
  do await page.waitForTimeout(400);
  while (await page.evaluate((waiting) => document.querySelector(waiting) !== null, WAITING));
}

// Events are dispatched, as Playwright's own checks of a large page would be the longest task.
const click = (name) => (page) => page.locator(`button:has-text("${name}"), button[aria-label="${name}"]`).first().dispatchEvent("click");
const press = (key) => (page) => page.keyboard.press(key);
const open = (file) => (page) => page.locator("input[type=file]").setInputFiles(file);
const type = (selector, text) => (page) =>
  page.locator(selector).evaluate((field, text) => {
    field.value = text;
    field.dispatchEvent(new InputEvent("input", { bubbles: true }));
  }, text);
const typeKeys = (label, text) => async (page) => {
  await page.evaluate((label) => [...document.querySelectorAll("label")].find((it) => it.textContent.trim() === label).control.focus(), label);
  await page.keyboard.type(text, { delay: 150 });
};
const download = (name) => (page) => Promise.all([page.waitForEvent("download"), click(name)(page)]);
const choose = (label, value) => (page) => page.getByLabel(label, { exact: true }).selectOption(value);

function fileOf(name, count, line) {
  const file = fileURLToPath(new URL(`../../target/${name}`, import.meta.url));
  let state = 1;
  const below = (bound) => (state = (state * 48271) % 2147483647) % bound;
  writeFileSync(file, Array.from({ length: count }, (_, index) => line(index, below)).join("\n"));
  return file;
}
const LARGEST_GRAPH = fileOf("largest-graph.csv", 1_000_000, (index, below) => `v${index % 200_000},v${below(200_000)},${1 + below(9999)}`);
const MOST_POINTS = fileOf("most-points.txt", 1400, (index, below) => `P${index} (${below(9999)}, ${below(9999)})`);
const CLASS = `class/42?method=kruskal&size=12#names=${Array.from({ length: 200 }, (_, index) => `Student${index}`).join("~")}`;

/** Every student hands in the first eleven edges. docs/reference/classes.md defines the check. */
async function handIn(page) {
  const result = (test) => {
    const address = `${test.replace(`${server.url}learn/`, "/learn")}&attempt=0~1~2~3~4~5~6~7~8~9~10`;
    const mix = (hash, byte) => BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
    const check = [...Buffer.from(address)].reduce(mix, 0xcbf29ce484222325n).toString(16).padStart(16, "0").slice(0, 8);
    return `${server.url}${address.slice(1)}&check=${check}`;
  };
  const tests = await page.locator(".students a").evaluateAll((links) => links.map((link) => link.href));
  await type(".steps textarea", tests.map(result).join("\n"))(page);
  await page.locator(".status", { hasText: "200 of 200" }).waitFor();
}

/** It keeps every cell but one corner. docs/reference/outlines.md defines the numbers. */
const LARGEST_MASK = tape("mask", [200, 200, 0, ...Array(200).fill(0), 199 * 200 - 1]);
const MASKED_BOOK = `worksheet/42?difficulty=easy&to=expert&count=12&paper=8x10&title-page=1&mask=${LARGEST_MASK}&ends=longest&loops=20`;
const GRID = "learn?grid=7&size=1000x1000";
const USES = [
  ["Learn at 1000×1000 beside Kruskal", `${GRID}&beside=kruskal`, press("End"), press("ArrowLeft")],
  ["Learn at 1000×1000 beside Dijkstra", `${GRID}&beside=dijkstra`, press("End"), press("ArrowLeft")],
  ["Learn at 1000×1000 by Kruskal", `${GRID}&method=kruskal`, press("End")],
  ["The largest graph, then Kruskal beside it", "learn", click("Your graph"), open(LARGEST_GRAPH), choose("Beside Prim", "kruskal"), press("End")],
  ["1,400 points", "learn", click("Your graph"), open(MOST_POINTS), press("End")],
  ["100 expert mazes, and their PDF", "worksheet/42?difficulty=expert&count=100", download("Download PDF")],
  ["300 expert mazes of mixed shapes", "worksheet/42?difficulty=expert&count=300&shape=mixed"],
  ["A rising book: a 200×200 mask, the longest route and loops", MASKED_BOOK, download("Download PDF"), download("Download the cover")],
  ["A children's book of 300, and typing its title", "worksheet/?start=children", type("input[inputmode=numeric]", "300"), typeKeys("Title", " for Mia"), download("Download PDF")],
  ["A class of 200, marked", CLASS, handIn, choose("Method", "prim")],
  ["A 1000×1000 labyrinth, a hint and its ending", "game/7/1000/1000", click("Hint"), click("Give up"), click("Show the answer")],
  ["The same with loops, keys and gems", "game/7/1000/1000?loops=50&keys=4&gems=5&lantern=1", click("Hint"), click("Give up"), click("Show the answer")],
  ["A 1000×1000 picture, its SVG and its text", "maze/7/1000/1000?solution=1", click("Download"), download("SVG"), download("Text")],
  ["A circle of 300 rings with loops and the longest route", "maze/7/300/300?shape=circle&loops=20&ends=longest"],
  ["A 20-room vault", "vault/9/20"],
];

console.log(`The longest task (median of ${ROUNDS}), and wasm memory. Under 50 ms shows as 0`);
for (const [what, address, ...actions] of USES.filter(([what]) => ONLY.test(what))) {
  const rounds = [];
  while (rounds.length < ROUNDS) {
    const round = await inNewProfile(async (page) => {
      for (const act of [() => page.goto(server.url + address), ...actions]) {
        await act(page);
        await settled(page);
      }
      return { longest: await page.evaluate(() => window.longestTask), memory: await megabytes(page) };
    });
    rounds.push(round);
  }
  report(what, `${percentile(rounds.map(({ longest }) => longest), 0.5)} ms, ${rounds[0].memory}`);
}
