import { printedPages } from "./support/files.js";
import { button, expect, field, link, status, test } from "./support/test.js";

const sheet = (page, number) => page.getByRole("group", { name: `Page ${number}`, exact: true });

test("one tap from Home gives six mazes with answers, and the link gives them again", async ({ page }) => {
  await page.goto("");
  await link(page, "Print worksheets").click();
  await expect(status(page)).toContainText("6 mazes on 3 pages, and 3 pages of answers");
  await expect(sheet(page, 1)).toContainText(/Maze 1Easy.*Maze 2Easy/);
  const first = await sheet(page, 1).innerHTML();
  await page.reload();
  await expect.poll(() => sheet(page, 1).innerHTML()).toBe(first);
  await sheet(page, 6).scrollIntoViewIfNeeded();
  await expect(sheet(page, 6).locator(".solution")).toHaveCount(2);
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

test("the preview draws only the pages in view", async ({ page }) => {
  await page.goto("worksheet/7?count=300&paper=6x9");
  await expect(page.locator(".sheet")).toHaveCount(375);
  await expect(sheet(page, 1)).toContainText("Maze 1");
  await sheet(page, 375).scrollIntoViewIfNeeded();
  await expect(sheet(page, 375)).toContainText("Maze 300");
  await expect(sheet(page, 1).locator("svg")).toHaveCount(0);
  expect(await page.locator(".sheet > svg").count()).toBeLessThan(15);
});

test("a title stays text, on the page and through its link", async ({ page }) => {
  await page.goto("worksheet/7");
  await field(page, "Title").fill('<b>&"');
  await expect(page).toHaveURL(/title=%3Cb%3E%26%22$/);
  await page.reload();
  await expect(sheet(page, 1).getByText('<b>&"', { exact: true })).toBeVisible();
  await expect(page.locator(".sheet b")).toHaveCount(0);
});

test("fine mazes at six a page get a warning", async ({ page }) => {
  await page.goto("worksheet/7?per-page=6");
  await button(page, "Expert").click();
  await expect(page.getByRole("alert").first()).toContainText("too small for a pencil");
  await field(page, "On each page").selectOption("1");
  await expect(page.getByRole("alert")).toHaveCount(0);
});
