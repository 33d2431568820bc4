import { button, expect, field, link, status, test } from "./support/test.js";

test("a deep link opens through 404.html, and again on reload", async ({ page }) => {
  const response = await page.goto("game/42/4/3/?fbclid=abc");
  expect(response.status()).toBe(404);
  await expect(status(page)).toContainText("Open: down.");
  await page.reload();
  await expect(status(page)).toContainText("Open: down.");
  await expect(page).toHaveTitle("Labyrinth 42, 4 by 3 · Primrose");
});

test("a short link is replaced by the full one, so Back works", async ({ page }) => {
  await page.goto("");
  await page.getByRole("navigation").getByRole("link", { name: "Print" }).click();
  await expect(page).toHaveURL(/worksheet\/\d+$/);
  const full = page.url();
  await page.goBack();
  await expect(button(page, /^Create a/)).toBeVisible();
  await page.goForward();
  await expect(page).toHaveTitle(new RegExp(full.split("/").at(-1)));

  await page.goto("game/42");
  await expect(page).toHaveURL(/game\/42\/10\/10$/);
});

test("another spelling of a route is replaced by the usual one", async ({ page }) => {
  await page.goto("Game/Zo%C3%AB/4/3/?algorithm=walk");
  await expect(page).toHaveURL("game/zo%C3%AB/4/3?algorithm=walk");
  await expect(link(page, "Play")).toHaveAttribute("aria-current", "true");
});

test("an edit rewrites the address without rebuilding the page, and Back returns to it", async ({ page }) => {
  await page.goto("maze/42/5/5?design=1");
  await field(page, "Width").fill("6");
  await expect(page).toHaveURL("maze/42/6/5?design=1");
  await expect(field(page, "Width")).toBeFocused();
  await field(page, "Width").fill("7");
  await button(page, "More").press("Enter");
  await link(page, "Walk it in the labyrinth").press("Enter");
  await expect(page).toHaveURL("game/42/7/5");
  await page.goBack();
  await expect(field(page, "Width")).toHaveValue("7");
});

for (const [address, complaint] of [
  ["game/1/0/0", /width must be .* 2 to 1000.*height must be/],
  ["game/1/abc/5", /width .* not “abc”/],
  ["game/1/99999999999/5", /width .* not “99999999999”/],
  ["game/%3Cb%3E/5/5", /seed cannot contain “<”/],
  ["game/zo%C3/5/5", /garbled or cut short/],
  ["nowhere", /no page called “nowhere”/],
]) {
  test(`${address} says what is wrong and offers a way on`, async ({ page }) => {
    await page.goto(address);
    await expect(page.getByRole("alert")).toHaveText(complaint);
    await link(page, "Go to the home page").click();
    await expect(button(page, /^Create a/)).toBeVisible();
  });
}

test.describe("when the app cannot run", () => {
  test.use({ expectsErrors: true });

  for (const files of ["**/*.wasm", "**/*.js"]) {
    test(`a failed load of ${files} offers a reload`, async ({ page }) => {
      await page.route(files, (route) => route.abort());
      await page.goto("game/42/4/3");
      await expect(page.getByRole("alert")).toContainText("could not load");
      await page.unroute(files);
      await button(page, "Reload").click();
      await expect(status(page)).toContainText("Open: down.");
    });
  }

  for (const [lack, remove] of [
    ["Safari 16.4's features", () => delete Navigator.prototype.userActivation],
    ["the style sheets' features", () => (CSS.supports = () => false)],
    ["color-mix", () => (CSS.supports = (feature) => !feature.includes("color-mix"))],
    ["the wasm's features", () => (WebAssembly.instantiateStreaming = () => Promise.reject(new WebAssembly.CompileError()))],
  ]) {
    test(`a browser without ${lack} is told that it is too old, and not to reload`, async ({ page }) => {
      await page.addInitScript(remove);
      await page.goto("game/42/4/3", { waitUntil: "networkidle" });
      await expect(page.getByRole("alert")).toContainText("too old for it. It needs Safari 16.4");
      await expect(page.getByRole("button")).toHaveCount(0);
    });
  }

  test("a browser without WebAssembly is told so", async ({ page }) => {
    await page.addInitScript(() => delete window.WebAssembly);
    await page.goto("game/42/4/3");
    await expect(page.getByRole("alert")).toContainText("It needs WebAssembly");
  });

  test("a panic shows a message", async ({ page }) => {
    await page.goto("game/42/4/3");
    await expect(status(page)).toContainText("Open:");
    await button(page, "Give up").click();
    // Yew panics when it cannot make an element.
    await page.evaluate(() => {
      document.createElementNS = () => {
        throw new Error("refused");
      };
    });
    await button(page, "Show the answer").click();
    await expect(page.getByRole("alert")).toContainText("Something went wrong");
    await expect(link(page, "Go to the home page")).toBeVisible();
  });
});
