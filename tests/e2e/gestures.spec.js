// One gesture is one intent.
import { cellSteps } from "./support/play.js";
import { PHONE, button, centreOf, expect, field, onScreen, status, test } from "./support/test.js";

const CHOOSING = "learn?edges=0_1_2~1_2_3~0_2_9&vertices=A~B~C&choose=1";

async function open(page, address) {
  await page.goto(address);
  await page.locator(".status").waitFor();
}

/** Stops the page's clock, so that two taps are as close as a finger's however busy the machine is. */
async function inAnInstant(page, gesture) {
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 1000));
  await gesture();
  await page.clock.resume();
  await expect(page.locator(".shield")).toHaveCount(0);
}

async function doubleTap(page, control) {
  await control.scrollIntoViewIfNeeded();
  const { x, y } = await centreOf(control);
  await inAnInstant(page, async () => {
    await page.touchscreen.tap(x, y);
    await page.clock.runFor(120);
    await page.touchscreen.tap(x + 3, y - 2);
  });
}

const touch = async (page) => {
  const session = await page.context().newCDPSession(page);
  return (type, ...points) => session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map((point, id) => ({ ...point, id })) });
};

test.beforeEach(({ page }) => page.clock.install());

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a double tap buys one door, in the room or in the list", async ({ page }) => {
    await open(page, "dungeon/7/12");
    await doubleTap(page, button(page, /^Door to C/));
    await expect(page.getByRole("region", { name: "Room C" })).toBeVisible();
    await expect(page.getByText("Rooms 2 / 12")).toBeVisible();
    await button(page, "List doors").tap();
    await doubleTap(page, page.locator(".door-list button").first());
    await expect(page.getByText("Rooms 3 / 12")).toBeVisible();
  });

  test("quick taps on one control, or on different ones, all count", async ({ page }) => {
    await open(page, "game/42/4/3");
    await doubleTap(page, button(page, "Down"));
    await expect(page.locator(".score")).toHaveText("2 moves");

    await open(page, "learn");
    await doubleTap(page, button(page, "Speed 1×"));
    await expect(button(page, "Speed 5×")).toBeVisible();

    await open(page, "dungeon/42/10");
    await button(page, "Got it").tap();
    const [door, undo] = [await centreOf(button(page, /^Door to I/)), await centreOf(button(page, "Undo"))];
    await inAnInstant(page, async () => {
      for (const { x, y } of [door, undo]) await page.touchscreen.tap(x, y);
    });
    await expect(status(page)).toContainText("You have your points back.");
  });

  test("a double tap on the right edge is one right pick", async ({ page }) => {
    await open(page, CHOOSING);
    await doubleTap(page, button(page, "A–B (2)"));
    await expect(page.locator(".transport .reading")).toHaveText("1 / 2");
    await expect(page.getByRole("alert")).toHaveCount(0);
    await button(page, "Back").tap();
    await doubleTap(page, page.locator(".shown .weights > g").first());
    await expect(page.locator(".transport .reading")).toHaveText("1 / 2");
    await expect(page.getByRole("alert")).toHaveCount(0);
  });

  test("a double tap opens a menu, and one outside only closes it", async ({ page }) => {
    await open(page, "game/42/4/3");
    await page.keyboard.press("ArrowDown");
    const up = await button(page, "Up").boundingBox();
    const [x, y] = [up.x + up.width / 2, up.y + up.height / 4];
    await doubleTap(page, button(page, "Options"));
    expect((await page.getByRole("dialog").boundingBox()).y, "the menu is clear of Up").toBeGreaterThan(y + 20);
    await inAnInstant(page, async () => {
      for (let taps = 0; taps < 2; taps++) {
        await page.touchscreen.tap(x, y);
        await page.clock.runFor(120);
      }
    });
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await expect(page.locator(".score")).toHaveText("1 move");
  });

  test("a pinch that ends off the picture moves no line and stops no drawing", async ({ page }) => {
    await open(page, "maze/9/130/130");
    const picture = page.locator(".traced .maze-picture");
    await picture.locator("image").waitFor();
    const send = await touch(page);
    const [start] = await onScreen(picture, [{ x: 50, y: 50 }]);
    const near = (x, y) => ({ x: start.x + x, y: start.y + y });
    await send("touchStart", start);
    for (const [x, y] of [[0, 3], [3, 0], [4, 4]]) await send("touchMove", near(x, y));
    await send("touchStart", near(4, 4), near(20, 20));
    for (const far of [60, 150, 300, 500]) await send("touchMove", near(4, 4), near(Math.min(far, 300), far));
    await send("touchEnd");
    await expect(picture.locator(".walls")).toBeVisible();
    await expect(status(page)).toContainText("Drag from the start");

    // By key, because Chromium sometimes drops a tap that comes straight after a pinch.
    const pinched = await picture.getAttribute("viewBox");
    await page.keyboard.press("+");
    await expect(picture).not.toHaveAttribute("viewBox", pinched);
    const [way] = cellSteps("--seed 9 --size 130x130");
    const [from, to] = await onScreen(picture, [{ x: 50, y: 50 }, way === "Down" ? { x: 50, y: 150 } : { x: 150, y: 50 }]);
    await send("touchStart", from);
    await send("touchMove", to);
    await send("touchEnd");
    await expect(status(page)).toContainText("1 step");
  });
});

test("a double click on Rewind is not a hint", async ({ page }) => {
  await open(page, "dungeon/42/10");
  await page.keyboard.type("ie");
  const { x, y } = await centreOf(button(page, "Rewind"));
  await inAnInstant(page, async () => {
    await page.mouse.click(x, y);
    await page.clock.runFor(120);
    await page.mouse.click(x, y);
  });
  await expect(status(page)).toContainText("You have your points back.");
  await expect(button(page, "Hint")).toBeVisible();
});

test("a drag takes the nearest vertex, and a shaky click moves none", async ({ page }) => {
  await open(page, "learn?edges=0_1_4~1_2_2&vertices=Llanfairpwllgwyngyll~B~C&places=300_100~300_260~500_260");
  const vertices = page.locator(".shown .vertices > g");
  const places = () => vertices.evaluateAll((all) => all.map((it) => it.getAttribute("transform")));
  const drag = async (badge, by) => {
    const { x, y } = await centreOf(badge);
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x - by, y + by, { steps: 2 });
    await page.mouse.up();
  };
  const before = await places();
  await drag(page.locator(".shown .weights > g").first(), 30);
  await drag(vertices.nth(2), 2);
  await drag(vertices.nth(1), 60);
  await expect.poll(places).toEqual([before[0], expect.not.stringContaining(before[1]), before[2]]);
});

test("a clicker steps on after a list or the slider has been used", async ({ page }) => {
  await open(page, "learn");
  let step = 0;
  for (const control of ["Start", "Beside Prim", "Step"]) {
    for (const key of ["ArrowRight", "PageDown"]) {
      await field(page, control).press(key);
      await expect(field(page, "Step")).toHaveValue(String(++step));
    }
  }
  await expect(page).toHaveURL("learn?step=6");
  await field(page, "Start").press("ArrowDown");
  await expect(status(page)).toContainText("starts as B alone");
});
