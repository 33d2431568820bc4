import { PNG } from "pngjs";

import { colourAt, downloaded, printedPages, rendered } from "./support/files.js";
import { button, command, expect, field, link, status, test } from "./support/test.js";

const walls = (page) => page.locator(".printed .walls").first();

test("controls redraw at once, and rewrite the address without adding to history", async ({ page }) => {
  await page.goto("maze/42");
  await expect(page).toHaveURL(/maze\/42\/20\/25$/);
  const entries = await page.evaluate(() => history.length);
  await field(page, "Width").fill("8");
  await field(page, "Algorithm").selectOption("backtracker");
  await field(page, "Scale").fill("10");
  await field(page, "Show the solution").check();
  await expect(page.getByText("Long winding corridors")).toBeVisible();
  await expect(page).toHaveURL(/maze\/42\/8\/25\?algorithm=backtracker&scale=10&solution=1$/);
  expect(await page.evaluate(() => history.length)).toBe(entries);

  const drawn = await walls(page).getAttribute("d");
  await field(page, "Height").fill("0");
  await expect(page.getByRole("alert")).toContainText("height");
  await expect(walls(page)).toHaveAttribute("d", drawn);
  await page.reload();
  await expect(walls(page)).toHaveAttribute("d", drawn);
});

test("the other spelling of the link is replaced, and links lead to the labyrinth and back", async ({ page }) => {
  await page.goto("api/maze/4x3/42?s=10");
  await expect(page).toHaveURL(/primrose\/maze\/42\/4\/3\?scale=10$/);
  await field(page, "Algorithm").selectOption("wilson");
  await link(page, "Walk it in the labyrinth").click();
  await expect(status(page)).toContainText("Open:");
  await button(page, "Options").click();
  await link(page, "See the whole maze").click();
  await expect(page).toHaveURL(/maze\/42\/4\/3\?algorithm=wilson$/);
});

test("each preset gives its rating, and the menu follows", async ({ page }) => {
  await page.goto("maze/42/5/5");
  await field(page, "Algorithm").selectOption("walk");
  for (const level of ["First maze", "Easy", "Medium", "Hard", "Expert"]) {
    await button(page, level).click();
    await expect(button(page, level)).toHaveAttribute("aria-pressed", "true");
    await expect(page.locator(".rating")).toContainText(`${level}: a route of`);
  }
  await expect(field(page, "Algorithm")).toHaveValue("backtracker");
});

for (const algorithm of ["prim", "frontier", "backtracker", "wilson", "hunt-and-kill", "walk"]) {
  test(`downloads of a ${algorithm} maze equal the command's output`, async ({ page }) => {
    await page.goto(`maze/zoë/130/110?algorithm=${algorithm}&solution=1`);
    const options = `maze --seed zoë --size 130x110 --algorithm ${algorithm} --solution`;
    expect((await downloaded(page, "SVG")).bytes.toString()).toBe(command(`${options} --format svg`));
    expect((await downloaded(page, "Text")).bytes.toString()).toBe(command(options));
  });
}

test("a second renderer draws the SVG as the PNG shows it", async ({ page }) => {
  await page.goto("maze/42/4/3?scale=100&solution=1");
  const [svg, png] = [await downloaded(page, "SVG"), await downloaded(page, "PNG")];
  expect([svg.name, png.name]).toEqual(["maze-42-4x3-solution.svg", "maze-42-4x3-solution.png"]);
  for (const image of [rendered(svg.bytes), PNG.sync.read(png.bytes)]) {
    expect([image.width, image.height]).toEqual([600, 500]);
    const [wall, entrance, route, start] = [[100, 250], [130, 100], [300, 250], [150, 150]];
    expect(colourAt(image, ...wall)).toEqual([0, 0, 0]);
    expect(colourAt(image, ...entrance)).toEqual([255, 255, 255]);
    expect(colourAt(image, ...route)).toEqual([209, 26, 42]);
    expect(colourAt(image, ...start)).toEqual([0, 0, 0]);
  }
});

test("the largest maze shows its work, becomes a bitmap, and saves a PNG that phones can make", async ({ page }) => {
  await page.goto("maze/7/1000/1000?algorithm=wilson");
  await expect(page.getByRole("progressbar", { name: "Growing the maze" })).toBeAttached();
  await expect(page.locator(".printed image").first()).toBeVisible({ timeout: 60_000 });
  expect(PNG.sync.read((await downloaded(page, "PNG")).bytes).width).toBe(3150);
  await expect(page.getByText("at 3 pixels a cell")).toBeVisible();
});

test.describe("in the dark theme", () => {
  test.use({ colorScheme: "dark" });

  for (const size of ["20/25", "10/90", "60/20", "15/15?shape=circle"]) {
    test(`a maze of ${size} prints alone on one white page`, async ({ page }) => {
      await page.goto(`maze/42/${size}`);
      await walls(page).waitFor();
      await expect(page.locator("body")).toHaveCSS("background-color", "rgb(30, 27, 24)");
      for (const format of ["A4", "Letter"]) expect(await printedPages(page, format)).toHaveLength(1);
      await page.emulateMedia({ media: "print" });
      await expect(page.getByRole("button")).toHaveCount(0);
      await expect(page.locator("#printout .walls")).toBeVisible();
      await expect(page.locator("body")).toHaveCSS("background-color", "rgb(255, 255, 255)");
    });
  }
});
