// The games and the workbench are two programs, which must feel like one page.
import { button, expect, field, link, status, test } from "./support/test.js";

const WORKBENCH = "**/workbench-*.wasm";
const section = (page, name) => page.getByRole("navigation").getByRole("link", { name });
const heading = (page) => page.getByRole("heading", { level: 1 });

test("the page passes to and fro without a reload, and only the program on show hears a key", async ({ page, server }) => {
  await page.goto("game/42/4/3");
  await status(page).waitFor();
  await page.keyboard.press("ArrowDown");
  for (let round = 0; round < 2; round++) {
    await section(page, "Learn").click();
    await expect(heading(page)).toHaveText("Prim, step by step");
    await expect(page.locator("main")).toBeFocused();
    await expect(page.getByRole("navigation")).toHaveCount(1);
    await page.keyboard.press("ArrowUp");
    await page.goBack();
    await expect(page.locator(".score")).toHaveText("1 move");
  }
  expect(server.sent.filter(({ path }) => path.endsWith(".wasm") || !path.includes("."))).toHaveLength(3);
});

test("passing the page to and fro leaves no listeners behind", async ({ page }) => {
  const session = await page.context().newCDPSession(page);
  async function listenersAfterARound() {
    await section(page, "Learn").click();
    await expect(heading(page)).toHaveText("Prim, step by step");
    await page.goBack();
    await expect(status(page)).toContainText("Open:");
    const expression = `[window, document, ...document.querySelectorAll("body, body > *")]
      .flatMap((target) => Object.values(getEventListeners(target)).flat()).length`;
    return (await session.send("Runtime.evaluate", { expression, includeCommandLineAPI: true })).result.value;
  }
  await page.goto("game/42/4/3");
  const atFirst = await listenersAfterARound();
  expect(atFirst).toBeGreaterThan(0);
  await listenersAfterARound();
  expect(await listenersAfterARound()).toBe(atFirst);
});

test("a game that is saved by one program is offered by the other", async ({ page }) => {
  await page.goto("maze/42/4/3");
  await status(page).waitFor();
  await page.keyboard.press("ArrowDown");
  await section(page, "Play").click();
  await link(page, /Maze 42/).click();
  await expect(status(page)).toContainText("1 step");
  await button(page, "Design").click();
  await expect(field(page, "Width")).toHaveValue("4");
});

test("going back while the other program is on its way stays on the game", async ({ page }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(WORKBENCH, (route) => released.then(() => route.continue()));
  await page.goto("game/42/4/3");
  await section(page, "Learn").click();
  await expect(page.getByRole("status")).toHaveText("Opening…");
  await page.goBack();
  await expect(status(page)).toContainText("Open:");
  const arrival = page.waitForEvent("requestfinished");
  release();
  await arrival;
  await page.keyboard.press("ArrowDown");
  await expect(page.locator(".score")).toHaveText("1 move");
  await page.goForward();
  await expect(heading(page)).toHaveText("Prim, step by step");
});

test.describe("when the other program cannot be fetched", () => {
  test.use({ expectsErrors: true });

  test("the page says so, and both Back and Reload lead on", async ({ page }) => {
    await page.route(WORKBENCH, (route) => route.abort());
    await page.goto("game/42/4/3");
    await section(page, "Learn").click();
    await expect(heading(page)).toHaveText("This page could not load");
    await page.goBack();
    await expect(status(page)).toContainText("Open:");
    await section(page, "Learn").click();
    await expect(heading(page)).toHaveText("This page could not load");
    await page.unroute(WORKBENCH);
    await button(page, "Reload").click();
    await expect(heading(page)).toHaveText("Prim, step by step");
  });
});
