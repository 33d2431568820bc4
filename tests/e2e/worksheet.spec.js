import { printedPages } from "./support/files.js";
import { PHONE, button, expect, field, link, overflow, status, test } from "./support/test.js";

const sheet = (page, number) => page.getByRole("group", { name: `Page ${number}`, exact: true });
const STARTS = ["Worksheet", "Birthday sheet", "Children's book", "Adults' book"];

test("one tap from Home gives six mazes with answers, and the link gives them again", async ({ page }) => {
  await page.goto("");
  await link(page, "Print worksheets").click();
  await expect(status(page)).toContainText("6 mazes with answers, on 7 pages");
  await expect(sheet(page, 1)).toContainText(/Maze 1Easy(Help|Fly|Sail|Drive) the /);
  const first = await sheet(page, 1).innerHTML();
  await page.reload();
  await expect.poll(() => sheet(page, 1).innerHTML()).toBe(first);
  await sheet(page, 7).scrollIntoViewIfNeeded();
  await expect(sheet(page, 7).locator(".solution")).toHaveCount(6);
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
  await expect(page.locator(".sheet")).toHaveCount(376);
  await sheet(page, 1).scrollIntoViewIfNeeded();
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

test("a book is shown as facing pages, after its cover", async ({ page }) => {
  await page.goto("worksheet/7");
  await link(page, "Children's book").click();
  const cover = page.getByRole("figure", { name: "Cover" });
  await expect(cover).toContainText("0.1486 in");
  const [outside, first, second, third] = await Promise.all([cover, ...[1, 2, 3].map((it) => sheet(page, it))].map((it) => it.boundingBox()));
  expect(first.y).toBeGreaterThan(outside.y + outside.height);
  expect(second.y).toBeGreaterThan(first.y + first.height);
  expect([third.x, third.y]).toEqual([first.x, second.y]);
  expect(second.x + second.width).toBeCloseTo(third.x, 0);
});

test("choosing a book keeps A4 or Letter", async ({ page }) => {
  for (const paper of ["a4", "letter"]) {
    await page.goto("worksheet/7");
    await field(page, "Paper").selectOption(paper);
    for (const [start, mazes] of [["Children's book", "48"], ["Adults' book", "80"]]) {
      await link(page, start).click();
      await expect(field(page, "Mazes")).toHaveValue(mazes);
      await expect(field(page, "Paper")).toHaveValue(paper);
    }
  }
});

test("a book that is too short for its printer is warned of before the download", async ({ page }) => {
  await page.goto("worksheet/7?paper=6x9&title-page=1&count=16");
  await expect(page.getByRole("alert")).toContainText("Amazon KDP takes 24 to 828 pages, so at 22 this book is too short");
  await expect(button(page, "Download PDF")).toBeEnabled();
  await field(page, "Mazes").fill("17");
  await expect(sheet(page, 24)).toBeAttached();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.getByText("Cover and printer").click();
  await field(page, "Printer").selectOption("Lulu");
  await expect(page.getByRole("alert")).toContainText("Lulu takes 32 to 800 pages");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the preview, the starting points and Download PDF are on the first screen, with one Print", async ({ page }) => {
    for (const [address, first] of [["worksheet/7", sheet(page, 1)], ["worksheet/?start=children", page.getByRole("figure", { name: "Cover" })]]) {
      await page.goto(address);
      for (const part of [first, ...STARTS.map((name) => link(page, name)), button(page, "Download PDF")]) await expect(part).toBeInViewport({ ratio: 1 });
      for (const name of STARTS) await expect(link(page, name).locator(".walls path").first()).toBeVisible();
      await expect(page.locator("main").getByText("Print", { exact: true })).toHaveCount(1);
      expect((await overflow(page)).x).toBe(0);
    }
  });
});
