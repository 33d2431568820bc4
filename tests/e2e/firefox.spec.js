// Playwright drives a stock Firefox over WebDriver BiDi. Without one, it uses its own build.
import { expect, firefox, test } from "@playwright/test";

import { servePages } from "./support/pages-server.js";
import { PAGES } from "./support/pages.js";

test("each page opens in Firefox, and the labyrinth moves", async () => {
  const executablePath = process.env.FIREFOX || undefined;
  const [server, browser] = await Promise.all([servePages(), firefox.launch({ executablePath, channel: executablePath && "moz-firefox" })]);
  try {
    // Firefox ESR cannot emulate media features, so none is asked for.
    const page = await browser.newPage({ colorScheme: null, contrast: null, forcedColors: null, reducedMotion: null });
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    for (const [address, heading] of PAGES) {
      await page.goto(server.url + address);
      await expect(page.locator("main h1")).toContainText(heading);
    }
    await page.goto(`${server.url}game/42/4/3`);
    await page.getByRole("button", { name: "Down" }).click();
    await expect(page.getByRole("status")).toContainText("Went down");
    expect(faults).toEqual([]);
  } finally {
    await browser.close();
    server.close();
  }
});
