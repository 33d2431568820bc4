import { downloadedFromMenu } from "./support/files.js";
import { cellSteps, pressArrows, routePoints } from "./support/play.js";
import { margins, readPdf } from "./support/pdf.js";
import { PHONE, button, centreOf, command, expect, field, link, makeRoomToScroll, onScreen, overflow, status, test, touchDrag } from "./support/test.js";

const picture = (page) => page.locator(".traced .maze-picture");
const viewWidth = async (page) => Number((await picture(page).getAttribute("viewBox")).split(" ")[2]);

async function mouseDrag(page, [first, ...rest]) {
  await page.mouse.move(first.x, first.y);
  await page.mouse.down();
  for (const { x, y } of rest) await page.mouse.move(x, y);
  await page.mouse.up();
}

for (const shape of ["square", "hexagon", "triangle", "circle"]) {
  const options = `--seed 42 --size 9x8 --shape ${shape}`;

  test(`a ${shape} maze is solved by a fast drag, and exported as the command draws it`, async ({ page }) => {
    await page.goto(`maze/42/9/8?shape=${shape}&design=1`);
    await page.getByText("Options").click();
    await field(page, "Colour by distance").check();
    await button(page, "Solve it").click();
    await status(page).waitFor();
    await mouseDrag(page, await onScreen(picture(page), routePoints(options)));
    await expect(status(page)).toContainText("the shortest route!");
    expect((await downloadedFromMenu(page, "SVG")).bytes.toString()).toBe(command(`maze ${options} --distances --format svg`));
  });

  test.describe("on a phone", () => {
    test.use(PHONE);

    test(`a ${shape} maze is solved by touch`, async ({ page }) => {
      await page.goto(`maze/42/9/8?shape=${shape}`);
      await picture(page).waitFor();
      await makeRoomToScroll(page);
      expect((await overflow(page)).y, "room for the finger to scroll the page").toBeGreaterThan(0);
      await touchDrag(page, await onScreen(picture(page), routePoints(options)));
      await expect(status(page)).toContainText("Solved");
      expect(await page.evaluate(() => scrollY)).toBe(0);
    });
  });
}

test("the line stops at a wall and retracts when dragged back; keys finish it", async ({ page }) => {
  await page.goto("maze/42/4/3");
  const at = (...points) => onScreen(picture(page), points.map(([x, y]) => ({ x, y })));
  await mouseDrag(page, await at([50, 50], [50, 150], [150, 150], [150, 250], [250, 250]));
  await expect(page.locator(".line").first()).toHaveAttribute("d", "M50 50v100h100v100");
  await mouseDrag(page, await at([150, 250], [150, 150], [50, 150]));
  await expect(page.locator(".line").first()).toHaveAttribute("d", "M50 50v100");
  await page.keyboard.press("Backspace");
  await pressArrows(page, cellSteps("--seed 42 --size 4x3"));
  await expect(status(page)).toContainText("Solved in 9 steps! The shortest route takes 6.");
});

test("a large maze zooms to sharp walls, pans, and still prints whole", async ({ page }) => {
  await page.goto("maze/7/300/300?shape=hexagon");
  await expect(picture(page).locator("image")).toBeVisible();
  for (let times = 0; times < 4; times++) await button(page, "Zoom in").click();
  await expect(picture(page).locator(".walls")).toBeVisible();
  const before = await picture(page).getAttribute("viewBox");
  const { x, y } = await centreOf(picture(page));
  await mouseDrag(page, [{ x: x + 200, y: y + 200 }, { x, y }]);
  await expect(picture(page)).not.toHaveAttribute("viewBox", before);
  const printed = readPdf(await page.pdf());
  expect([printed.sizes.length, printed.images()]).toEqual([1, []]);
  expect(Math.min(...Object.values(margins(printed.picture(1))))).toBeGreaterThan(18);
});

test.describe("with two fingers", () => {
  test.use(PHONE);

  test("a pinch that starts on the line leaves it whole; a tap cuts it; Restart can be taken back", async ({ page }) => {
    await page.goto("maze/42/20/25");
    await status(page).waitFor();
    await pressArrows(page, cellSteps("--seed 42 --size 20x25").slice(0, 30));
    await expect(status(page)).toContainText("30 steps");
    const line = page.locator(".line").first();
    const drawn = await line.getAttribute("d");
    await button(page, "Restart").click();
    await expect(line).toHaveAttribute("d", "");
    await button(page, "Bring the line back").click();
    const [start] = await onScreen(picture(page), [{ x: 50, y: 50 }]);
    const session = await page.context().newCDPSession(page);
    const fingers = [{ ...start, id: 0 }, { x: start.x + 90, y: start.y + 200, id: 1 }];
    for (const [type, count] of [["touchStart", 1], ["touchStart", 2], ["touchEnd", 0]]) {
      await session.send("Input.dispatchTouchEvent", { type, touchPoints: fingers.slice(0, count) });
    }
    await expect(line).toHaveAttribute("d", drawn);
    await page.touchscreen.tap(start.x, start.y);
    await expect(line).not.toHaveAttribute("d", drawn);
    await expect(line).toHaveAttribute("d", "");
  });

  test("a pinch zooms", async ({ page }) => {
    await page.goto("maze/7/60/60");
    const [before, { x, y }] = [await viewWidth(page), await centreOf(picture(page))];
    const session = await page.context().newCDPSession(page);
    for (const [type, gap] of [["touchStart", 30], ["touchMove", 60], ["touchMove", 120]]) {
      await session.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x: x - gap, y, id: 0 }, { x: x + gap, y, id: 1 }] });
    }
    await expect.poll(() => viewWidth(page)).toBeLessThan(before / 3);
  });
});

test("a circle has one size field, and no text or labyrinth", async ({ page }) => {
  async function expectThoseOfSquares(count) {
    await expect(field(page, "Height")).toHaveCount(count);
    for (const [menu, item] of [["Download", button(page, "Text")], ["Download", button(page, "Tiled map")], ["More", link(page, "Walk it in the labyrinth")]]) {
      await button(page, menu).click();
      await expect(page.getByRole("dialog")).toBeVisible();
      await expect(item).toHaveCount(count);
      await button(page, "Close").click();
    }
  }
  await page.goto("maze/42/20/28?design=1");
  await expectThoseOfSquares(1);
  await button(page, "Circle").click();
  await expect(page).toHaveURL(/maze\/42\/12\/12\?shape=circle&design=1$/);
  await expect(field(page, "Rings")).toHaveValue("12");
  await expectThoseOfSquares(0);
  await page.goto("game/42/12/12?shape=circle");
  await expect(page.getByRole("alert")).toContainText("only for square mazes");
});
