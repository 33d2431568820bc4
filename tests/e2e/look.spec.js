// The labyrinth that is shown whole, and then walked from memory.
import { pressArrows, tileSteps } from "./support/play.js";
import { button, expect, field, link, stars, status, test } from "./support/test.js";

const LOOK = "game/42/4/3?look=1";
/** Its 12 cells, and the 11 passages between them. */
const FLOOR_TILES = 12 + 11;

const floorTilesOnMap = (page) => page.locator(".map .floors").evaluate((path) => Math.round(path.getTotalLength()));

test("the whole maze is shown, to the eye and in a table, until the first step", async ({ page }) => {
  await page.goto(LOOK);
  await expect(status(page)).toContainText("Look well.");
  expect(await floorTilesOnMap(page)).toBe(FLOOR_TILES);
  await expect(page.getByRole("row")).toHaveCount(3);
  await expect(page.getByRole("row").first().getByRole("cell")).toHaveText(["you are here; open down", "open right and down", "open right and left", "open left"]);
  await expect(page.getByRole("cell", { name: "the exit" })).toHaveText("the exit; open right");

  // Neither a wall nor a finger on the map is a step.
  await pressArrows(page, ["Right"]);
  await page.locator(".map").click();
  await expect(page.getByRole("table")).toBeAttached();

  const [first, ...rest] = tileSteps("--seed 42 --size 4x3");
  await pressArrows(page, [first]);
  await expect(page.getByRole("table")).toHaveCount(0);
  expect(await floorTilesOnMap(page)).toBeLessThan(6);
  await pressArrows(page, rest);
  await expect(page.getByText("You remembered every turning!")).toBeVisible();
  await expect(stars(page, 3)).toBeVisible();
});

test("Look again is a hint", async ({ page }) => {
  await page.goto(LOOK);
  await expect(button(page, "Look again")).toBeDisabled();
  const [first, ...rest] = tileSteps("--seed 42 --size 4x3");
  await pressArrows(page, [first]);
  await button(page, "Look again").click();
  await expect(page.locator(".score")).toHaveText("1 move, 1 hint");
  expect(await floorTilesOnMap(page)).toBe(FLOOR_TILES);
  await pressArrows(page, rest);
  await expect(stars(page, 2)).toBeVisible();
});

test("a look is refused above 20 by 20, in a link and on Home", async ({ page }) => {
  await page.goto("game/42/21/20?look=1");
  await expect(page.getByRole("alert")).toContainText("at most 20 by 20, not 21 by 20");
  await page.goto("");
  await page.getByText("Keys, gems, loops and more").click();
  await field(page, "Look first, then walk it from memory").check();
  await field(page, "Width").fill("20");
  await field(page, "Height").fill("21");
  await button(page, /^Create a/).click();
  await expect(page.getByRole("alert")).toContainText("at most 20 by 20, not 20 by 21");
  await field(page, "Height").fill("20");
  await button(page, /^Create a/).click();
  await expect(page.getByRole("cell")).toHaveCount(400);
});

test("a look is offered on Home, by the daily and after a win", async ({ page }) => {
  for (const [address, offer] of [["", "From memory"], ["daily", "Play the labyrinth"]]) {
    await page.goto(address);
    await expect(link(page, offer)).toHaveAttribute("href", /\?look=1$/);
  }
  await page.goto("game/42/4/3");
  await status(page).waitFor();
  await pressArrows(page, tileSteps("--seed 42 --size 4x3"));
  await link(page, "From memory").click();
  await expect(status(page)).toContainText("Look well.");
});
