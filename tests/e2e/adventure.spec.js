import { cellSteps, pressArrows, routePoints, tileSteps, typeRooms, vaultDoors } from "./support/play.js";
import { PHONE, button, commandJson, expect, link, onScreen, stars, status, test, touchDrag } from "./support/test.js";

/** Each level's name, how it is played, and its maze. */
const FIRST_CHAPTER = [
  ["Find the star", "walk", "--seed 1 --size 2x2"],
  ["Which way?", "walk", "--seed 64 --size 3x3"],
  ["Draw a line", "trace", "--seed 24 --size 4x4"],
  ["Gems", "walk", "--seed 179 --size 4x4"],
  ["Honeycomb", "trace", "--seed 11 --size 5x6 --shape hexagon"],
  ["Gem hunt", "walk", "--seed 201 --size 5x5"],
];

/** Odd rows sit half a cell to the right. */
function hexagonKeys(maze) {
  const { solution, width } = commandJson(`maze ${maze}`);
  const rowOf = (cell) => Math.floor(cell / width);
  const across = (cell) => (cell % width) + (rowOf(cell) % 2) / 2;
  const key = (from, to) => ["qe", "ad", "zc"][rowOf(to) - rowOf(from) + 1][Number(across(to) > across(from))];
  return solution.slice(1).map((cell, index) => key(solution[index], cell));
}

const KEYBOARD = {
  press: (control) => control.press("Enter"),
  walk: (page, maze) => pressArrows(page, tileSteps(maze)),
  trace: (page, maze) => (maze.includes("hexagon") ? page.keyboard.type(hexagonKeys(maze).join("")) : pressArrows(page, cellSteps(maze))),
};

const TOUCH = {
  press: (control) => control.tap(),
  async walk(page, maze) {
    for (const way of tileSteps(maze)) await button(page, way).tap();
  },
  async trace(page, maze) {
    // A finger that lifts while moving starts a fling, and Chromium takes the next tap to stop it.
    await touchDrag(page, await onScreen(page.locator("main .maze-picture"), routePoints(maze)), { restMilliseconds: 200 });
  },
};

for (const [how, player, options] of [["keyboard", KEYBOARD, {}], ["touch", TOUCH, PHONE]]) {
  test.describe(`by ${how}`, () => {
    test.use(options);

    test("the first chapter is won from Home, and the map keeps its stars", async ({ page }) => {
      await page.goto("");
      await expect(link(page, "Play level 1")).toBeInViewport();
      await player.press(link(page, "Play level 1"));
      for (const [name, play, maze] of FIRST_CHAPTER) {
        await expect(page.getByRole("heading", { name })).toBeAttached();
        await player[play](page, maze);
        await expect(link(page, "Next level")).toBeInViewport({ ratio: 1 });
        await expect(page.locator(".occasion h2")).toHaveText(name === "Gem hunt" ? ["You made it through the garden!"] : []);
        await player.press(link(page, "Next level"));
      }
      await expect(page).toHaveURL("adventure/7");

      await page.goto("adventure");
      // The shortest way leaves the gems of two levels behind.
      await expect(page.getByText("You have 16 of 90 stars.")).toBeVisible();
      await expect(stars(link(page, /^Level 4 /), 2)).toBeVisible();
      await expect(page.locator(".chapter.complete h2")).toHaveText(["The garden"]);
      await expect(link(page, "Play level 7")).toBeVisible();
    });
  });
}

test("any level opens from the map, and one that does not exist says so", async ({ page }) => {
  await page.goto("adventure");
  await expect(link(page, /^Level \d/)).toHaveCount(30);
  await link(page, /^Level 30/).click();
  await expect(status(page)).toContainText("You will not be told of mistakes.");
  await page.goto("adventure/31");
  await expect(page.getByRole("alert")).toContainText("from 1 to 30");
});

test("the last level ends the adventure, and leads to the map", async ({ page }) => {
  await page.goto("adventure/30");
  await typeRooms(page, vaultDoors("--seed 105 --rooms 20").taken);
  await expect(page.getByRole("heading", { name: "You finished the adventure!" })).toBeInViewport();
  await expect(page.locator(".occasion")).toContainText("You have 3 of 90 stars.");
  await link(page, "The map").click();
  await expect(page).toHaveURL("adventure");
});
