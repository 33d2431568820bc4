// What the page says while it loads, and what may and may not stop it.
import { ENGINES } from "./support/engines.js";
import { PAGES } from "./support/pages.js";
import { FIXED_ROUTES } from "./support/routes.js";
import { PHONE, button, expect, link, status, test } from "./support/test.js";

const failure = (page) => page.locator("#failure");

/** Keeps the wasm from arriving until the function that this gives is called. */
async function holdWasm(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/*.wasm", (route) => released.then(() => route.continue()));
  return release;
}

async function expectSplash(page, { title, description }) {
  await expect(page).toHaveTitle(title);
  await expect(page.getByRole("heading")).toHaveText(title.replace(" · Primrose", ""));
  await expect(page.getByText(description)).toBeVisible();
}

/** Fails in every way that a script which a browser adds might. */
function misbehave() {
  // A module whose one export, "f", traps.
  const bytes = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 7, 5, 1, 1, 102, 0, 0, 10, 5, 1, 3, 0, 0, 11];
  const { f } = new WebAssembly.Instance(new WebAssembly.Module(new Uint8Array(bytes))).exports;
  const trap = () => void f();
  const raise = (thrown) => () => {
    throw thrown;
  };
  const faults = [trap, raise(new TypeError("foreign")), raise("text"), raise(null), () => new WebAssembly.Module(new Uint8Array(1))];
  for (const fault of faults) {
    setTimeout(fault);
    Promise.resolve().then(fault);
  }
  // The app moves the focus, so this trap has the app's frames under it.
  addEventListener("focusin", trap);
  document.head.append(Object.assign(document.createElement("script"), { src: "missing.js" }));
}

/** Yew panics when it cannot make an element. */
function refuseElements() {
  document.createElement = document.createElementNS = () => {
    throw new Error("refused");
  };
}

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("each route's own file says what it is", async ({ page }) => {
    for (const route of FIXED_ROUTES) {
      await page.goto(`.${route.path}`);
      await expectSplash(page, route);
    }
  });
});

test("a deep link says what it is while the wasm loads", async ({ page }) => {
  await holdWasm(page);
  for (const [address, path] of [["game/42/10/10", "/game"], ["learn/dungeon/x", "/learn/dungeon"], ["maze/1/5/5", "/maze"], ["nowhere", "/"]]) {
    await page.goto(address, { waitUntil: "domcontentloaded" });
    await expectSplash(page, FIXED_ROUTES.find((route) => route.path === path));
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("nothing shifts as the game takes the place of those words", async ({ page }) => {
    const release = await holdWasm(page);
    await page.goto("game/42/10/10", { waitUntil: "domcontentloaded" });
    await page.evaluate(() => {
      window.shifts = [];
      new PerformanceObserver((list) => window.shifts.push(...list.getEntries().map(({ value }) => value))).observe({ type: "layout-shift", buffered: true });
      return new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    });
    release();
    await status(page).waitFor();
    await page.waitForTimeout(500);
    expect(await page.evaluate(() => window.shifts)).toEqual([]);
  });
});

test.describe("in a sandboxed frame", () => {
  // The frame has no origin, so its own blobs count as requests to another.
  test.use({ expectsErrors: true });

  test("every page opens, a game can be played and a graph can be read", async ({ page, server }) => {
    const frame = page.frameLocator("iframe");
    const open = (address) => page.setContent(`<iframe sandbox="allow-scripts" width="1200" height="760" src="${server.url}${address}"></iframe>`);
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await page.goto("licences.txt");
    for (const [address, heading] of [...PAGES, ["game/", "Labyrinth"]]) {
      await open(address);
      await expect(frame.locator("main h1")).toContainText(heading);
    }
    await open("game/42/4/3");
    await button(frame, "Down").click();
    await expect(frame.locator(".score")).toHaveText("1 move");
    await link(frame, "Learn").click();
    await button(frame, "Your graph").click();
    await expect(frame.getByText("Read as an edge list of 6 vertices")).toBeVisible();
    expect(errors).toEqual([]);
  });
});

test.describe("among errors", () => {
  test.use({ expectsErrors: true });

  test("those of other scripts never stop the page, before it starts or after", async ({ page }) => {
    const release = await holdWasm(page);
    await page.goto("game/42/4/3", { waitUntil: "domcontentloaded" });
    await page.evaluate(misbehave);
    await page.waitForTimeout(1500);
    release();
    await status(page).waitFor();
    await page.evaluate(misbehave);
    await link(page, "Play").click();
    await expect(page.locator("main")).toBeFocused();
    await page.waitForTimeout(1500);
    await expect(failure(page)).toBeHidden();
  });

  test("a panic in the first render stops it", async ({ page }) => {
    await page.addInitScript(refuseElements);
    await page.goto("game/42/4/3");
    await expect(page.getByRole("alert")).toContainText("Something went wrong");
  });

  test("so does an exception that cuts the first render short", async ({ page }) => {
    await page.addInitScript(() => {
      document.createTextNode = () => {
        throw new Error("refused");
      };
    });
    await page.goto("game/42/4/3");
    await expect(page.getByRole("alert")).toContainText("Primrose has stopped");
  });

  test("so does a panic in wasm that was served with the wrong type, whose frames have no address", async ({ page }) => {
    await page.route("**/*.wasm", async (route) => route.fulfill({ body: await (await route.fetch()).body(), contentType: "application/octet-stream" }));
    await page.goto("game/42/4/3");
    await status(page).waitFor();
    await page.evaluate(refuseElements);
    await link(page, "Play").click();
    await expect(page.getByRole("alert")).toContainText("Something went wrong");
  });
});

// Each engine writes a stack in its own way.
for (const [name, launch] of Object.entries(ENGINES)) {
  test(`${name} tells the app's panic from another script's`, async ({ server }) => {
    test.skip(name === "WebKit" && !process.env.WEBKIT, "WebKit is not installed");
    const engine = await launch();
    const has = (selector) => engine.evaluate((selector) => document.querySelector(selector) !== null, selector);
    const click = (selector) => engine.evaluate((selector) => void setTimeout(() => document.querySelector(selector).click()), selector);
    // As a script of the page, because a driver's own errors may never reach the window.
    const run = (script) => engine.evaluate((text) => void document.head.append(Object.assign(document.createElement("script"), { text })), `(${script})()`);
    try {
      await engine.goto(`${server.url}game/42/4/3`);
      await expect.poll(() => has(".viewport")).toBe(true);
      await run(misbehave);
      await click("nav a");
      await expect.poll(() => has(".home")).toBe(true);
      expect(await has("#failure[hidden]")).toBe(true);

      await run(refuseElements);
      await click("main a[href*=adventure]");
      await expect.poll(() => has("#failure[hidden]")).toBe(false);
    } finally {
      await engine.close();
    }
  });
}
