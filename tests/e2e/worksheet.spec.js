import decodeQr from "jsqr";
import { PNG } from "pngjs";

import { printedPages } from "./support/files.js";
import { button, expect, field, link, status, test } from "./support/test.js";

const seeds = (page) => page.getByText(/^Seed \d+$/).allTextContents();

test("one tap from Home gives six mazes with answers, and the link gives them again", async ({ page }) => {
  await page.goto("");
  await link(page, "Print worksheets").click();
  await expect(status(page)).toContainText("6 mazes on 3 pages, and 3 pages of answers");
  const first = await seeds(page);
  expect(new Set(first).size).toBe(6);
  await expect(page.locator(".solution")).toHaveCount(6);
  await page.reload();
  await expect(status(page)).toBeVisible();
  expect(await seeds(page)).toEqual(first);
});

for (const [query, pages] of [
  ["count=1&per-page=1&answers=0", 1],
  ["count=5&per-page=2", 6],
  [`count=9&per-page=4&title=${"W".repeat(60)}`, 6],
  ["count=100&per-page=6", 34],
]) {
  test(`${query.slice(0, 30)} prints on ${pages} pages of either paper`, async ({ page }) => {
    await page.goto(`worksheet/7?${query}`);
    await expect(page.locator(".sheet")).toHaveCount(pages);
    for (const format of ["A4", "Letter"]) expect(await printedPages(page, format)).toHaveLength(pages);
  });
}

test("a title stays text, on the page and through its link", async ({ page }) => {
  await page.goto("worksheet/7");
  await field(page, "Title").fill('<b>&"');
  await expect(page).toHaveURL(/title=%3Cb%3E%26%22$/);
  await page.reload();
  await expect(page.locator(".title").first()).toHaveText('<b>&"');
  await expect(page.locator(".sheet b")).toHaveCount(0);
});

test("fine mazes at six a page get a warning", async ({ page }) => {
  await page.goto("worksheet/7?per-page=6");
  await button(page, "Expert").click();
  await expect(page.getByRole("alert")).toContainText("too small for a pencil");
  await field(page, "On each page").selectOption("1");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test.describe("at a printer's resolution", () => {
  test.use({ deviceScaleFactor: 3 });

  test("a maze's QR code opens that maze", async ({ page }) => {
    await page.goto("worksheet/7?difficulty=medium&per-page=6");
    await page.emulateMedia({ media: "print" });
    const drawn = await page.locator(".puzzle .walls").nth(1).getAttribute("d");
    const { data, width, height } = PNG.sync.read(await page.locator(".qr").nth(1).screenshot());
    await page.goto(decodeQr(Uint8ClampedArray.from(data), width, height).data);
    await expect(page.locator(".printed .walls").first()).toHaveAttribute("d", drawn);
  });
});
