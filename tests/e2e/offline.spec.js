import { appendFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

import { BASE, servePages } from "./support/pages-server.js";
import { PAGES } from "./support/pages.js";
import { button, expect, link, overflow, status, test } from "./support/test.js";

test.use({ serviceWorkers: "allow" });

const cacheNames = (page) => page.evaluate(() => caches.keys());
const build = (page) => page.locator("html").getAttribute("data-build");

async function visit(page, address) {
  await page.goto(address);
  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.scriptURL === new URL("sw.js", document.baseURI).href);
}

const bytesSent = (server) => server.sent.reduce((total, { bytes }) => total + bytes, 0);

for (const [address, kilobytes] of [["game/42/4/3", 350], ["", 560], ["dungeon/42/6", 550], ["learn", 820]]) {
  test(`/${address} is ready within ${kilobytes} KB, and the offline cache adds at most 2.52 MB`, async ({ browser, page, server }) => {
    const online = await browser.newPage({ serviceWorkers: "block" });
    await online.goto(server.url + address, { waitUntil: "networkidle" });
    await expect(online.locator("main h1")).toBeAttached();
    await online.close();
    const untilReady = bytesSent(server);
    expect(untilReady).toBeLessThanOrEqual(kilobytes * 1000);
    expect(server.sent.filter(({ path }) => path.endsWith(".wasm"))).toHaveLength(1);

    server.sent.length = 0;
    await visit(page, address);
    expect(bytesSent(server) - untilReady).toBeLessThanOrEqual(2_520_000);
    // Nothing comes twice, not even the page.
    expect(server.sent.filter(({ path }) => !/\.[a-z]+$/.test(path))).toHaveLength(1);
    expect(server.sent.filter(({ path }) => path.endsWith(".wasm"))).toHaveLength(4);
  });
}

test("a graph is read offline, by a worker that was never used online", async ({ page, server }) => {
  await visit(page, "");
  server.close();
  await page.goto("learn");
  await button(page, "Your graph").click();
  await expect(page.getByText("Read as an edge list of 6 vertices")).toBeVisible();
});

test("after one visit every route works offline", async ({ page, server }) => {
  await visit(page, "game/42/4/3");
  server.close();
  for (const [address, heading] of [...PAGES, ["api/maze/4x3/1", "Maze 1"], ["nowhere", "does not work"]]) {
    await page.goto(address);
    await expect(page.locator("main h1")).toContainText(heading);
  }
});

test("the art and the licences open offline, and the previews are not kept", async ({ page, server }) => {
  await visit(page, "");
  expect(server.sent.filter(({ path }) => path.includes("previews"))).toEqual([]);
  server.close();
  await page.goto("daily");
  await expect.poll(() => page.locator("main img").evaluateAll((all) => all.map((it) => it.naturalWidth > 0))).toEqual([true, true, true]);
  await page.goto("licences.txt");
  await expect(page.locator("body")).toContainText("Copyright © 1991");
});

test("the offline copy of one route's page describes another while it loads", async ({ page, server }) => {
  await visit(page, "vault/");
  server.close();
  await page.addInitScript(() => (WebAssembly.instantiateStreaming = () => new Promise(() => {})));
  await page.goto("game/42/4/3");
  await expect(page.locator(".splash h1")).toHaveText("A labyrinth");
});

test("the browser finds the manifest sound, and its icons exist", async ({ page, context, request }) => {
  await visit(page, "");
  const { errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  for (const { src } of JSON.parse(data).icons) expect((await request.get(src)).status()).toBe(200);
});

test("a new deploy is offered; until it is taken the old build works whole, and the game survives", async ({ page, context, server, copyOfSite }) => {
  await visit(page, "game/42/4/3");
  await page.keyboard.press("ArrowDown");
  const [oldCache] = await cacheNames(page);
  server.sites[BASE] = copyOfSite(BASE);

  await expect(async () => {
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await expect(page.getByRole("alert")).toContainText("A new version is ready", { timeout: 2000 });
  }).toPass();
  await page.reload();
  await expect(status(page)).toContainText("Open:");
  expect(await build(page)).toBeNull();
  const other = await context.newPage();
  await other.goto("learn");
  await status(other).waitFor();

  await button(page, "Update").click();
  await expect(page.locator("html")).toHaveAttribute("data-build", "second");
  await expect(page.locator(".score")).toHaveText("1 move");
  await expect.poll(() => cacheNames(page)).toEqual([expect.not.stringContaining(oldCache)]);
  await button(other, "Forward").click();
  await button(other, "Update").click();
  await expect(other.locator("html")).toHaveAttribute("data-build", "second");
});

test.describe("when a deploy arrives in part", () => {
  test.use({ expectsErrors: true });

  test("it is not installed, and the old build goes on", async ({ page, server, copyOfSite }) => {
    await visit(page, "game/42/4/3");
    server.sites[BASE] = copyOfSite(BASE);
    const wasm = readdirSync(server.sites[BASE]).find((name) => name.endsWith(".wasm"));
    appendFileSync(join(server.sites[BASE], wasm), "stale");
    const outcome = await page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      return new Promise((settled) => (installing.onstatechange = () => settled(installing.state)));
    });
    expect(outcome).toBe("redundant");
    await page.reload();
    await expect(status(page)).toContainText("Open:");
    expect([await build(page), (await cacheNames(page)).length]).toEqual([null, 1]);
  });
});

test("a deployment at the root neither answers for one under it nor deletes its cache", async ({ page, server, copyOfSite }) => {
  server.sites["/"] = copyOfSite("/");
  await visit(page, "/");
  await visit(page, "game/42/4/3");
  expect([await build(page), (await cacheNames(page)).length]).toEqual([null, 2]);
});

const notice = (page) => page.getByRole("alert").filter({ hasText: "Primrose has moved" });
const comeOnline = (page) => page.evaluate(() => dispatchEvent(new Event("online")));

test.describe("when the site's address starts to redirect", () => {
  // Chromium reports a redirect's target as a request to another origin, even when it does not follow it.
  test.use({ expectsErrors: true });
  let newHome;

  test.beforeEach(async ({ page, server }) => {
    newHome = await servePages();
    await visit(page, "game/42/4/3");
    await page.keyboard.press("ArrowDown");
    server.sites[BASE] = newHome.url;
  });
  test.afterEach(() => newHome.close());

  test("a returning visitor is told, and can export their saves", async ({ page }) => {
    await page.reload();
    await expect(notice(page)).toContainText("Your saves stay at this address");
    const [download] = await Promise.all([page.waitForEvent("download"), button(notice(page), "Export").click()]);
    expect(download.suggestedFilename()).toMatch(/^primrose-saves-.*\.json$/);
  });

  test("a page that is open is told too, asks nothing of the new address, and can put the notice away", async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    await comeOnline(page);
    await expect(notice(page)).toBeVisible();
    expect((await overflow(page)).x).toBe(0);
    await button(page, "Later").click();
    await comeOnline(page);
    await page.waitForTimeout(500);
    await expect(notice(page)).toBeHidden();
    expect(newHome.sent).toEqual([]);
  });

  test("the notice leads to the new home page, and the old address still has the game", async ({ page }) => {
    await page.reload();
    await link(page, "New address").click();
    await expect(button(page, /^Create a/)).toBeVisible();
    expect(new URL(page.url()).origin).toBe(newHome.origin);
    await expect(notice(page)).toBeHidden();
    await page.goto("game/42/4/3");
    await expect(page.locator(".score")).toHaveText("1 move");
  });
});

for (const [state, change] of [
  ["is still there", () => {}],
  ["has been taken down", (server) => delete server.sites[BASE]],
  ["cannot be reached", (server) => server.close()],
]) {
  test(`a site that ${state} is not said to have moved`, async ({ page, server }) => {
    await visit(page, "game/42/4/3");
    change(server);
    await page.reload();
    await status(page).waitFor();
    await comeOnline(page);
    await page.waitForTimeout(500);
    await expect(notice(page)).toBeHidden();
  });
}
