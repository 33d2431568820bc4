// What is said is true.
import { printedPages } from "./support/files.js";
import { cellSteps, pressArrows, primsDoors, takeDoors, tileSteps } from "./support/play.js";
import { PHONE, button, expect, field, link, status, test } from "./support/test.js";

async function open(page, address) {
  await page.goto(address);
  await status(page).waitFor();
}

test("a win after Retry says that the answer was seen", async ({ page }) => {
  await open(page, "dungeon/42/10");
  await page.keyboard.type("gecefib");
  await button(page, "Show the answer").click();
  await expect(page.getByLabel("The whole dungeon")).toBeVisible();
  await button(page, "Retry").click();
  await page.reload();
  await takeDoors(page, primsDoors("--seed 42").taken);
  await expect(page.getByText("with no hints, after seeing the answer.")).toBeVisible();
});

test("so does a win after following a menu's link to the answer", async ({ page }) => {
  for (const [address, menu, way, win, said] of [
    ["dungeon/42/5", "Menu", "How this was built (shows the answer)", () => takeDoors(page, primsDoors("--seed 42 --rooms 5").taken), "after seeing the answer"],
    ["game/42/4/3", "Options", "See the whole maze (shows the answer)", () => pressArrows(page, tileSteps("--seed 42 --size 4x3")), "You had seen the answer"],
  ]) {
    await open(page, address);
    await button(page, menu).click();
    await link(page, way).click();
    await open(page, address);
    await win();
    await expect(page.getByText(said)).toBeVisible();
  }
});

test("a win with the solution on show sets no best", async ({ page }) => {
  await open(page, "maze/42/4/3");
  await button(page, "Design").click();
  await page.getByText("Options").click();
  await field(page, "Show the solution").check();
  await field(page, "Show the solution").uncheck();
  await button(page, "Solve it").click();
  await status(page).waitFor();
  await pressArrows(page, cellSteps("--seed 42 --size 4x3"));
  await expect(page.getByText("You had seen the answer, so this win earns one star.")).toBeVisible();
  expect(await page.evaluate(() => localStorage.getItem("primrose:/primrose/:best"))).toBeNull();
});

test("a fatal door is explained by one cheaper door", async ({ page }) => {
  await open(page, "dungeon/f3/25");
  await page.keyboard.type("ba");
  await expect(status(page)).toHaveText(/^That door cost too much\. .–. was only \d\. To win, press Rewind\. You are in room /);
});

for (const [address, name, wrong, right] of [
  ["maze/42/5/5?design=1", "Width", "0", "6"],
  ["worksheet/7", "Mazes", "301", "2"],
  ["learn?grid=1&size=3x3", "Height", "x", "4"],
  ["learn?edges=0_1_4&vertices=A~B", "Edges, a table or code", "A B five", "A B 5"],
]) {
  test(`/${address} does not print or share beside a refused field`, async ({ page }) => {
    await page.goto(address);
    await field(page, name).fill(wrong);
    await expect(button(page, "Print")).toBeDisabled();
    await expect(button(page, /^Share/)).toHaveCount(0);
    expect(await printedPages(page, "A4")).toHaveLength(1);
    await page.emulateMedia({ media: "print" });
    await expect(page.locator("main svg:visible")).toHaveCount(0);
    await page.emulateMedia({ media: "screen" });
    await field(page, name).fill(right);
    await expect(button(page, "Print")).toBeEnabled();
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a notice covers nothing, and goes with its page", async ({ page }) => {
    await page.addInitScript(() => localStorage.setItem("primrose:/primrose/:game:/dungeon/42/10", "junk"));
    await open(page, "dungeon/42/10");
    const [notice, scores] = [await page.getByRole("alert").boundingBox(), await page.locator(".scoreboard").boundingBox()];
    expect(notice.y + notice.height).toBeLessThanOrEqual(scores.y);
    await button(page, "Menu").tap();
    await button(page, "Back to menu").tap();
    await expect(button(page, "Enter the dungeon")).toBeVisible();
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
});

test("the way on from a wrong link keeps its right parts", async ({ page }) => {
  for (const [address, advice] of [
    ["api/maze/30/20/77", "/api/maze/30x20/77"],
    ["api/maze/77/30x20", "/api/maze/30x20/77"],
    ["maze/77/30x20", "/maze/77/30/20"],
    ["api/mazes/30x20/77", "no page called “api/mazes”"],
  ]) {
    await page.goto(address);
    await expect(page.getByRole("alert")).toContainText(advice);
    await link(page, "Open one that works").click();
    await expect(page).toHaveURL("maze/77/30/20");
  }
});

test("a daily that was won a day ahead shows in the streak and the calendar", async ({ page }) => {
  await page.clock.setFixedTime(new Date(2026, 11, 31, 12));
  await page.goto("dungeon/2027-01-01/10");
  await takeDoors(page, primsDoors("--seed 2027-01-01").taken);
  await page.goto("daily");
  await expect(page.getByText("Your streak is 1 day.")).toBeVisible();
  await button(page, "Later month").click();
  await expect(link(page, /^1 January 2027, 3 stars/)).toBeVisible();
});
