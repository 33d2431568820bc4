// Every test gets the release build under a sub-path, and fails on any console error and on
// any request to another origin.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

import { test as plain, expect } from "@playwright/test";

import { rebuild } from "./other-builds.js";
import { servePages } from "./pages-server.js";

export { expect };
export { PHONE } from "./chromium.js";

/** A list that fills with whatever goes wrong in a context. */
function faultsIn(context, server) {
  const faults = [];
  context.on("weberror", (event) => faults.push(event.error().message));
  context.on("console", (message) => {
    // Pages answers a deep link with status 404, which Chromium logs.
    const isDeepLink = message.text().includes("404") && !/\.[a-z]+$/.test(new URL(message.location().url || server.url).pathname);
    if (message.type() === "error" && !isDeepLink) faults.push(message.text());
  });
  context.on("request", (request) => {
    if (new URL(request.url()).origin !== server.origin) faults.push(`Requested ${request.url()}`);
  });
  return faults;
}

export const test = plain.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern.
  server: async ({}, use) => {
    const server = await servePages();
    await use(server);
    server.close();
  },
  // eslint-disable-next-line no-empty-pattern
  copyOfSite: ({}, use, testInfo) => use((base) => rebuild(testInfo.outputPath("site"), base)),
  baseURL: ({ server }, use) => use(server.url),
  expectsErrors: [false, { option: true }],
  context: async ({ context, server, expectsErrors }, use) => {
    const faults = faultsIn(context, server);
    await use(context);
    if (!expectsErrors) expect(faults).toEqual([]);
  },
  /** A page in another browser, which shares no saves with `page`. */
  friend: async ({ browser, server }, use) => {
    const context = await browser.newContext();
    const faults = faultsIn(context, server);
    await use(await context.newPage());
    await context.close();
    expect(faults).toEqual([]);
  },
});

export const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });
export const link = (page, name) => page.getByRole("link", { name, exact: typeof name === "string" });
export const field = (page, name) => page.getByLabel(name, { exact: true });
/** The page's own line. Work that is under way has a status too, for a moment. */
export const status = (page) => page.getByRole("status").and(page.locator(".status"));
export const stars = (page, count) => page.getByRole("img", { name: `${count} of 3 stars` });

/** The lines that a Share button puts on the clipboard, given permission. */
export async function copied(page, name) {
  await button(page, name).click();
  await button(page, "Link copied").waitFor();
  return (await page.evaluate(() => navigator.clipboard.readText())).split("\n");
}

/** The link of an ending's race, made into that of a replay of the same moves. */
export const replayOfEnding = async (page) => (await copied(page, "Share")).at(-1).replace("#race=", "#replay=");

/** What the native command prints. */
export function command(line, encoding = "utf8") {
  const program = fileURLToPath(new URL("../../../target/debug/primrose", import.meta.url));
  return execFileSync(program, line.split(" "), { encoding, maxBuffer: 1 << 28, stdio: "pipe" });
}

export const commandJson = (line) => JSON.parse(command(`${line} --format json`));

/** How far the page can scroll each way. */
export const overflow = (page) =>
  page.evaluate(() => {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = document.documentElement;
    return { x: scrollWidth - clientWidth, y: scrollHeight - clientHeight };
  });

/** Lengthens a page that fits its screen, so that a finger could scroll it. */
export const makeRoomToScroll = (page) => page.evaluate(() => (document.documentElement.style.minHeight = "150vh"));

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Drags one finger through points on the screen. */
export async function touchDrag(page, [first, ...rest], { restMilliseconds = 0 } = {}) {
  const session = await page.context().newCDPSession(page);
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [first] });
  for (const point of rest) await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [point] });
  if (restMilliseconds) await page.waitForTimeout(restMilliseconds);
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/** Where points in an SVG element's own units are on the screen. */
export const onScreen = (locator, points) =>
  locator.evaluate((svg, points) => {
    const matrix = svg.getScreenCTM();
    return points.map((point) => DOMPoint.fromPoint(point).matrixTransform(matrix)).map(({ x, y }) => ({ x, y }));
  }, points);
