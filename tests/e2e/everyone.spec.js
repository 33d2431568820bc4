import AxeBuilder from "@axe-core/playwright";

import { PAGES, RACE } from "./support/pages.js";
import { cellSteps, giveUp, pressArrows, primsDoors, takeDoors, tileSteps, typeRooms, vaultDoors } from "./support/play.js";
import { PHONE, button, expect, field, link, overflow, status, test } from "./support/test.js";

const keys = (...names) => async (page) => {
  for (const name of names) await page.keyboard.press(name);
};

const heading = (words) => (page) => page.locator("main h1").filter({ hasText: words });
const says = (words) => (page) => status(page).filter({ hasText: words });

async function drawing(page) {
  await page.locator(".controls details").first().evaluate((fold) => fold.open = true);
  await button(page, "Draw").click();
  await page.getByLabel("Selected").selectOption("A");
}

async function refuseSeed(page) {
  await page.locator("main details").evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
  await field(page, "Seed").fill("a/b");
}

async function loseAndAsk(page) {
  await page.keyboard.type("gecefib");
  await button(page, "Show the answer").click();
}

/** Each page as it opens, and then the states that play leads to: how each is reached, and what shows that it was. */
const STATES = [
  ...PAGES.map(([address, words]) => [address, "as it opens", keys(), heading(words)]),
  ["game/42/4/3", "with its menu open", (page) => button(page, "Options").click(), (page) => field(page, "No map")],
  ["", "with its saves unfolded", (page) => page.getByText("Export or import").click(), (page) => button(page, "Export")],
  ["dungeon/1/25", "with many doors", keys(), heading("Dungeon 1")],
  ["class/9", "asking which columns hold the names", (page) => page.getByLabel("Names").fill("Cy Roe\tJo Roe\nDi Poe\tAl Poe"), (page) => page.getByLabel("Column 1")],
  ["class/9#names=Ann", "deleted", (page) => button(page, "Delete this class").click(), (page) => button(page, "Undo")],
  ["dungeon/42/10", "with its menu open", (page) => button(page, "Menu").click(), (page) => button(page, "Reset")],
  ["game/42/4/3", "won", keys("Shift+ArrowDown", "Shift+ArrowRight"), says("You found the exit")],
  ["game/42/4/3", "asking before it gives up", (page) => button(page, "Give up").click(), (page) => button(page, "Keep playing")],
  ["game/42/4/3", "given up", giveUp, says("Here is the way out")],
  [RACE, "won", keys("Shift+ArrowDown", "Shift+ArrowRight"), (page) => page.locator(".race-routes")],
  ["adventure/6", "ending a chapter", (page) => pressArrows(page, tileSteps("--seed 201 --size 5x5")), (page) => page.locator(".occasion")],
  ["dungeon/42/10", "after a fatal door", keys(..."ie"), says("That door cost too much")],
  ["dungeon/42/10", "lost", keys(..."gecefib"), says("too few points left")],
  ["dungeon/42/10", "lost, with its answer", loseAndAsk, (page) => page.locator(".verdicts")],
  ["dungeon/42/5", "won", (page) => takeDoors(page, primsDoors("--seed 42 --rooms 5").taken), says("You collected every orb")],
  ["vault/42/12", "with a room hinted", keys("?", "?"), says("Hint")],
  ["vault/42/12", "won", (page) => typeRooms(page, vaultDoors("--seed 42").taken), says("You collected every orb")],
  ["maze/42/4/3", "solved", (page) => pressArrows(page, cellSteps("--seed 42 --size 4x3")), says("Solved in 6 steps")],
  ["maze/42/4/3", "with its downloads open", (page) => button(page, "Download").click(), (page) => button(page, "Tiled map")],
  ["maze/42/4/3", "with its menu open", (page) => button(page, "More").click(), (page) => link(page, "Make worksheets")],
  ["maze/42/9/9?design=1", "unfolded, with its seed refused", refuseSeed, (page) => page.getByText("mend this first")],
  ["maze/42?ask-name=1&hide=1", "hiding a name", (page) => field(page, "Name or word").fill("Mia"), (page) => page.getByText("Only you see the picture")],
  ["maze/42/8/8?outline=heart&reveal=1", "solved", (page) => pressArrows(page, cellSteps("--seed 42 --size 8x8 --outline heart --reveal")), says("Solved in")],
  ["learn?grid=1&size=12x12", "as a flood", keys("End"), (page) => page.locator("main:has(canvas)").getByRole("status").filter({ hasText: "Done: 143 edges" })],
  ["learn?edges=0_1_4&vertices=A~B", "being drawn", drawing, (page) => page.getByLabel("Name", { exact: true })],
  ["learn?edges=0_1_4~1_2_2~0_2_7&vertices=A~B~C&test=1#attempt=2~1", "handed in", (page) => button(page, "Hand in").click(), (page) => page.getByText("Score 1 of 2")],
  ["learn?method=table&step=3&embed=1", "in a frame", keys("End"), says("Done: 11 edges")],
  ["learn", "with a graph typed", (page) => button(page, "Your graph").click(), (page) => page.getByText("an edge list of 6 vertices and 8 edges")],
];

async function violations(page, options) {
  const found = await new AxeBuilder({ page }).options({ ...options, resultTypes: ["violations"] }).setLegacyMode().analyze();
  return found.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

for (const [screen, options] of [["a dark phone", { ...PHONE, colorScheme: "dark" }], ["a light desktop", {}]]) {
  test.describe(`on ${screen}, and then in the other theme`, () => {
    test.use({ ...options, reducedMotion: "reduce" });

    for (const [address, state, reach, sign] of STATES) {
      test(`axe finds nothing on /${address} ${state}`, async ({ page }) => {
        await page.goto(address);
        await page.locator("main h1").waitFor();
        await reach(page);
        await expect(sign(page)).toBeVisible();
        expect(await violations(page, { rules: { "label-content-name-mismatch": { enabled: true } } })).toEqual([]);
        // A theme changes only the colours.
        await page.emulateMedia({ colorScheme: options.colorScheme ? "light" : "dark" });
        expect(await violations(page, { runOnly: ["color-contrast", "link-in-text-block"] })).toEqual([]);
        expect((await overflow(page)).x).toBe(0);
      });
    }
  });
}

test("a dungeon is won with Tab and Enter alone", async ({ page }) => {
  // Several times round the page.
  const MOST_TABS = 100;
  const tabTo = async (control) => {
    const hasFocus = () => control.evaluate((element) => element === document.activeElement);
    for (let tabs = 0; tabs < MOST_TABS && !(await hasFocus()); tabs++) await page.keyboard.press("Tab");
    await expect(control, `${MOST_TABS} presses of Tab should reach ${control}`).toBeFocused();
    await page.keyboard.press("Enter");
  };
  await page.goto("dungeon/42/6");
  await takeDoors(page, primsDoors("--seed 42 --rooms 6").taken, tabTo);
  await expect(status(page)).toContainText("You collected every orb");
});

test.describe("by touch at 360 by 740", () => {
  test.use(PHONE);

  test("the labyrinth is won", async ({ page }) => {
    await page.goto("game/7/3/3");
    for (const way of tileSteps("--seed 7 --size 3x3")) await button(page, way).tap();
    await expect(status(page)).toContainText("You found the exit");
  });

  test("the largest dungeon is won", async ({ page }) => {
    await page.goto("dungeon/42/25");
    await takeDoors(page, primsDoors("--seed 42 --rooms 25").taken, (control) => control.tap());
    await expect(status(page)).toContainText("You collected every orb");
    expect((await overflow(page)).x).toBe(0);
  });
});
