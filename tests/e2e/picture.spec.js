import { PNG } from "pngjs";

import { colourAt, downloaded, downloadedFromMenu, printedPages, rendered } from "./support/files.js";
import { qrLink, readPdf } from "./support/pdf.js";
import { PHONE, button, command, expect, field, link, overflow, status, test } from "./support/test.js";

const walls = (page) => page.locator("main .maze-picture .walls").first();
const unfold = (page, name) => page.locator("summary", { hasText: name }).click();
const section = (page) => page.locator("nav [aria-current]");

/** The names of the controls that are whole on the screen. A row or a gallery of choices counts as one. */
const controlsInSight = (page) =>
  page.locator("main :is(a, button, input, select, summary):visible").evaluateAll((controls) => {
    const isInSight = ({ bottom, right }) => bottom <= innerHeight && right <= innerWidth;
    const inSight = controls.filter((it) => isInSight(it.getBoundingClientRect()));
    const wholes = new Set(inSight.map((it) => (it.hasAttribute("aria-pressed") && it.closest("[role=group], .chips")) || it));
    return [...wholes].map((it) => it.ariaLabel ?? (it.labels?.[0] ?? it).textContent);
  });

test("controls redraw at once, and rewrite the address without adding to history", async ({ page }) => {
  await page.goto("maze/42");
  await expect(page).toHaveURL(/maze\/42\/20\/25$/);
  const entries = await page.evaluate(() => history.length);
  await button(page, "Design").click();
  await unfold(page, "Options");
  await field(page, "Width").fill("8");
  await field(page, "Algorithm").selectOption("backtracker");
  await field(page, "Scale").fill("10");
  await field(page, "Show the solution").check();
  await expect(page.getByText("Long winding corridors")).toBeVisible();
  await expect(page).toHaveURL(/maze\/42\/8\/25\?algorithm=backtracker&scale=10&solution=1&design=1$/);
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
  await button(page, "Design").click();
  await unfold(page, "Options");
  await field(page, "Algorithm").selectOption("wilson");
  await button(page, "More").click();
  await link(page, "Walk it in the labyrinth").click();
  await expect(status(page)).toContainText("Open:");
  await button(page, "Options").click();
  await link(page, "See the whole maze (shows the answer)").click();
  await expect(page).toHaveURL(/maze\/42\/4\/3\?algorithm=wilson$/);
});

test("each preset gives its rating, and the menu follows", async ({ page }) => {
  await page.goto("maze/42/5/5?design=1");
  await unfold(page, "Options");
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
    expect((await downloadedFromMenu(page, "SVG")).bytes.toString()).toBe(command(`${options} --format svg`));
    expect((await downloadedFromMenu(page, "Text")).bytes.toString()).toBe(command(options));
  });
}

test("the files for programs equal the command's, and are named after the figure", async ({ page }) => {
  await page.goto("maze/42/15/15?outline=heart&loops=30");
  await button(page, "Download").click();
  for (const [kind, format, name] of [
    ["JSON", "json", "maze-42-15x15-heart-loops30.json"],
    ["Tiles (CSV)", "tiles", "maze-42-15x15-heart-loops30.csv"],
    ["Tiled map", "tiled", "maze-42-15x15-heart-loops30.tmj"],
    ["Its tile set", "tile-set", JSON.parse(command("maze --seed 42 --format tiled")).tilesets[0].image],
  ]) {
    const file = await downloaded(page, kind);
    expect(file.name).toBe(name);
    expect(file.bytes.toString("latin1")).toBe(command(`maze --seed 42 --size 15x15 --outline heart --loops 30 --format ${format}`, "latin1"));
  }
});

test("a second renderer draws the SVG as the PNG shows it", async ({ page }) => {
  await page.goto("maze/42/4/3?scale=100&solution=1");
  const [svg, png] = [await downloadedFromMenu(page, "SVG"), await downloadedFromMenu(page, "PNG")];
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
  await expect(page.locator("main .maze-picture image").first()).toBeVisible({ timeout: 60_000 });
  await button(page, "Download").click();
  expect(PNG.sync.read((await downloaded(page, "PNG")).bytes).width).toBe(3150);
  await expect(page.getByText("at 3 pixels a cell")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  async function expectToLeadWithThePicture(page, switchName) {
    await expect(walls(page)).toBeInViewport({ ratio: 1 });
    expect((await walls(page).boundingBox()).width).toBeGreaterThan(250);
    const controls = await controlsInSight(page);
    expect(controls).toEqual(expect.arrayContaining([switchName, "Print", "Download", "Share", "More"]));
    expect(controls.length, controls.join(", ")).toBeLessThanOrEqual(12);
  }

  test("a link arrives solving under Play, and each state has at most a dozen controls in sight", async ({ page }) => {
    await page.goto("maze/42/13/13?outline=cat");
    await expect(section(page)).toHaveText("Play");
    await expectToLeadWithThePicture(page, "Design");
    expect(await overflow(page)).toEqual({ x: 0, y: 0 });

    await button(page, "Design").tap();
    await expect(section(page)).toHaveText("Print");
    await expect(page).toHaveURL("maze/42/13/13?outline=cat&design=1");
    await expectToLeadWithThePicture(page, "Solve it");
    await page.locator(".preview").tap();
    await expect(status(page)).toContainText("Drag from");
    await expect(page).toHaveURL("maze/42/13/13?outline=cat");
  });

  test("a worksheet's QR code arrives solving under Play", async ({ page }) => {
    await page.goto("worksheet/7?count=1&outline=cat");
    await page.goto(qrLink(readPdf((await downloaded(page, "Download PDF")).bytes), 1));
    await expect(section(page)).toHaveText("Play");
    await expectToLeadWithThePicture(page, "Design");
  });

  test("a refused seed that is folded away is explained beside Print", async ({ page }) => {
    await page.goto("maze/42/9/9?design=1");
    await unfold(page, "Shape, size and seed");
    await field(page, "Seed").fill("a/b");
    await unfold(page, "Shape, size and seed");
    await expect(field(page, "Seed")).toBeHidden();
    await expect(button(page, "Print")).toBeDisabled();
    await expect(page.getByText(/mend this first.* seed cannot contain “\/”/)).toBeVisible();
  });
});

test.describe("in the dark theme", () => {
  test.use({ colorScheme: "dark" });

  for (const size of ["20/25", "10/90", "60/20", "15/15?shape=circle", "20/25?design=1"]) {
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
