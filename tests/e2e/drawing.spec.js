import { PHONE, button, centreOf, expect, field, onScreen, status, test, touchDrag } from "./support/test.js";

const SPOTS = [{ x: 150, y: 150 }, { x: 650, y: 150 }, { x: 400, y: 500 }];
const HEADING = "from, to, weight\n";
const text = (page) => field(page, "Edges, a table or code");
const vertices = (page) => page.locator(".shown .vertices > g");

async function blankDrawing(page) {
  await page.goto("learn");
  await button(page, "Your graph").click();
  await page.getByText("an edge list of 6 vertices").waitFor();
  await button(page, "Draw").click();
  await button(page, "Clear").click();
  await expect(vertices(page)).toHaveCount(0);
}

async function drawWith(page, tap, drag) {
  await blankDrawing(page);
  for (const [index, spot] of SPOTS.entries()) {
    await tap((await onScreen(page.locator(".diagram"), [spot]))[0]);
    await expect(vertices(page)).toHaveCount(index + 1);
  }
  for (const [ends, weight] of [[[0, 1], "14"], [[2, 1], "2.5"]]) {
    const [from, to] = await Promise.all(ends.map((end) => centreOf(vertices(page).nth(end))));
    await drag([from, { x: (from.x + to.x) / 2, y: from.y + 20 }, to]);
    await expect(field(page, "Weight")).toBeFocused();
    await page.keyboard.type(weight);
    await expect(field(page, "Weight")).toHaveValue(weight);
    await page.keyboard.press("Enter");
  }
  await expect(text(page)).toHaveValue(`${HEADING}A, B, 14\nB, C, 2.5\n`);
}

test("a graph is drawn by mouse, follows its text, and becomes the lesson", async ({ page }) => {
  await drawWith(page, ({ x, y }) => page.mouse.click(x, y), async ([first, ...rest]) => {
    await page.mouse.move(first.x, first.y);
    await page.mouse.down();
    for (const { x, y } of rest) await page.mouse.move(x, y);
    await page.mouse.up();
  });
  await text(page).fill(`${HEADING}A, B, 14\nB, C, 2.5\nA, C, 3`);
  await expect(page.locator(".weights text")).toHaveText(["14", "2.5", "3"]);
  await button(page, "Done").click();
  await page.keyboard.press("End");
  await expect(status(page)).toContainText("2 edges weighing 5.5");
  await expect(page).toHaveURL(/step=2&places=1\d\d_1\d\d~6/);
});

test("a graph is drawn, renamed, deleted from, undone and redone by keyboard alone", async ({ page }) => {
  await blankDrawing(page);
  for (const count of [1, 2]) {
    await button(page, "Add a vertex").press("Enter");
    await expect(vertices(page)).toHaveCount(count);
  }
  await field(page, "Name").fill("St Ives");
  await field(page, "Join to").press("ArrowDown");
  await button(page, "Join").press("Enter");
  await expect(field(page, "Weight")).toBeFocused();
  await page.keyboard.type("7");
  await expect(text(page)).toHaveValue(`${HEADING}A, "St Ives", 7\n`);
  await button(page, "Delete").press("Enter");
  await expect(page.getByText("The drawing has no edge yet.")).toBeVisible();
  for (const [keys, weights] of [["Control+z", ["7"]], ["Control+z", ["1"]], ["Control+Shift+z", ["7"]]]) {
    await page.keyboard.press(keys);
    await expect(page.locator(".weights text")).toHaveText(weights);
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a graph is drawn by touch", async ({ page }) => {
    await drawWith(page, ({ x, y }) => page.touchscreen.tap(x, y), (points) => touchDrag(page, points));
    await expect(page.locator(".weights text")).toHaveText(["14", "2.5"]);
  });
});

test("the whole board takes vertices, and a long name at its side stays whole", async ({ page }) => {
  await blankDrawing(page);
  const board = await page.locator(".diagram").boundingBox();
  for (const share of [0.02, 0.16]) await page.mouse.click(board.x + share * board.width, board.y + board.height / 2);
  await expect(vertices(page)).toHaveCount(2);
  await field(page, "Selected").selectOption("A");
  await field(page, "Name").fill("Milton Keynes");
  await expect(vertices(page).first()).toHaveText("Milton Keynes");
  const [name, frame] = [await vertices(page).first().locator("text").boundingBox(), await page.locator(".diagram").boundingBox()];
  expect(name.x).toBeGreaterThanOrEqual(frame.x);
});
