import { giveUp, pressArrows, tileSteps } from "./support/play.js";
import { PHONE, button, centreOf, expect, field, link, onScreen, overflow, status, test, touchDrag } from "./support/test.js";

const moves = (page) => page.locator(".score");

async function open(page, address = "game/42/4/3") {
  await page.goto(address);
  await expect(status(page)).toContainText("Open:");
}

test("a labyrinth made from the form is walked by clicks", async ({ page }) => {
  await page.goto("");
  await field(page, "Width").fill("5");
  await field(page, "Height").fill("7");
  await field(page, "Seed").fill(" Birthday ");
  await button(page, "Create a 5 by 7 labyrinth").click();
  await expect(page).toHaveURL(/\/primrose\/game\/birthday\/5\/7$/);
  await expect(button(page, "Up")).toHaveAttribute("aria-disabled", "true");
  for (const way of tileSteps("--seed birthday --size 5x7")) await button(page, way).click();

  await expect(page.getByText("You found the exit")).toBeVisible();
  await expect(page.locator(".beams")).toBeVisible();
  await expect(page.getByRole("img", { name: "The whole maze, with the route" })).toBeVisible();
  await button(page, "Play again").click();
  await expect(moves(page)).toHaveText("0 moves");
});

test("a bad field is explained and keeps its text; Enter submits a good form", async ({ page }) => {
  await page.goto("");
  await field(page, "Width").fill("wide");
  await field(page, "Height").press("Enter");
  await expect(page.getByRole("alert")).toHaveText(/width must be a whole number from 2 to 1000/);
  await expect(field(page, "Width")).toHaveValue("wide");
  await expect(field(page, "Width")).toBeFocused();

  const seed = await field(page, "Seed").inputValue();
  await button(page, "Another at random").first().click();
  await expect(field(page, "Seed")).not.toHaveValue(seed);
  await field(page, "Width").fill("20");
  await field(page, "Seed").press("Enter");
  await expect(page).toHaveURL(/game\/\d+\/20\/10$/);
});

for (const [seed, size] of [["zoë", "6x2"], ["42", "30x20"]]) {
  test(`wasm and native agree: keys walk the command's route through ${seed} at ${size}`, async ({ page }) => {
    await page.setViewportSize({ width: 700, height: 300 });
    await open(page, `game/${seed}/${size.replace("x", "/")}`);
    // The game fits even this window, and a page that cannot scroll proves nothing.
    await page.addStyleTag({ content: "html { min-height: 200vh }" });
    expect((await overflow(page)).y, "room for the keys to scroll the page").toBeGreaterThan(0);
    const steps = tileSteps(`--seed ${seed} --size ${size}`);
    await pressArrows(page, steps);
    await expect(status(page)).toContainText(`You found the exit in ${steps.length} moves`);
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });
}

test("WASD, Shift, undo, hints, restart and giving up", async ({ page }) => {
  await open(page);
  await page.keyboard.press("d");
  await expect(status(page)).toContainText("A wall blocks the way right. Open: down.");
  await expect(page.locator(".winces")).toBeVisible();
  await page.keyboard.press("Shift+S");
  await expect(status(page)).toContainText("Open: up, right, down and left.");
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("Hint: right 4, down 2.");
  await expect(moves(page)).toHaveText("4 moves, 1 hint");
  await button(page, "Undo").click();
  await expect(moves(page)).toHaveText("0 moves, 1 hint");
  await button(page, "Restart").click();
  await expect(moves(page)).toHaveText("0 moves");
  await button(page, "Give up").click();
  await expect(page.getByRole("dialog")).toContainText("Giving up shows you the answer.");
  await button(page, "Keep playing").click();
  await expect(button(page, "Give up")).toBeFocused();
  await expect(page.locator(".overview")).toHaveCount(0);
  await giveUp(page);
  await expect(page.locator(".overview .map .shortest")).toBeVisible();
  await expect(page.locator("main")).toBeFocused();
  await link(page, "New maze").click();
  await expect(page).toHaveURL(/game\/\d{6}\/4\/3$/);
});

test("holding a tile walks on until a wall", async ({ page }) => {
  await open(page);
  await button(page, "Down").hover();
  await page.mouse.down();
  await expect(moves(page)).toHaveText("2 moves");
  await page.mouse.up();
  await expect(status(page).locator(".for-readers")).toContainText("Went down. Open:");
});

test("tapping the map walks back, and the map can be put away", async ({ page }) => {
  await open(page);
  await page.keyboard.press("Shift+ArrowDown");
  const [start] = await onScreen(page.locator(".map > g"), [{ x: 1, y: 1 }]);
  await page.mouse.click(start.x, start.y);
  await expect(status(page)).toContainText("Walked 4 tiles. Open: down.");
  await button(page, "Options").click();
  await field(page, "No map").check();
  await expect(page.locator(".map")).toHaveCount(0);
});

test("the largest labyrinth opens, and its ending is drawn", async ({ page }) => {
  await open(page, "game/7/1000/1000");
  await pressArrows(page, tileSteps("--seed 7 --size 1000x1000").slice(0, 80));
  await expect(moves(page)).toHaveText("80 moves");
  await giveUp(page);
  await expect(page.locator(".overview .map .bands")).toBeVisible({ timeout: 60_000 });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("at 390 px the first screen has the ways to move, and the whole of a default maze's map with its star", async ({ page }) => {
    await page.setViewportSize({ width: 390, height: 664 });
    await open(page, "game/42/10/10");
    await expect(page.getByRole("list", { name: "Ways to move" }).getByRole("listitem")).toHaveText(["Tap", "Swipe", "Arrow keys"]);
    // The map clips whatever lies outside it, and that counts as out of view.
    for (const part of [".ways-to-move", ".map", ".map .fog", ".map .goal", ".map .player"]) await expect(page.locator(part)).toBeInViewport({ ratio: 0.999 });
    expect(await overflow(page)).toEqual({ x: 0, y: 0 });
  });

  test("it fits the screen, and is won by taps and swipes", async ({ page }) => {
    await open(page);
    expect(await overflow(page)).toEqual({ x: 0, y: 0 });
    await button(page, "Down").tap();
    await expect(moves(page)).toHaveText("1 move");
    const { x, y } = await centreOf(page.locator(".viewport"));
    await touchDrag(page, [{ x, y }, { x, y: y + 40 }, { x, y: y + 90 }]);
    await expect(moves(page)).toHaveText("4 moves");
    await touchDrag(page, [{ x: x - 90, y }, { x: x - 40, y }, { x, y }]);
    await expect(status(page)).toContainText("You found the exit");
    expect(await overflow(page)).toEqual({ x: 0, y: 0 });
  });
});
