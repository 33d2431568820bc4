// Playwright needs its own patched Firefox. Puppeteer drives the one that people install.
import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";

import { servePages } from "./support/pages-server.js";
import { PAGES } from "./support/pages.js";

test("each page opens in Firefox, and the labyrinth moves", async () => {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX });
  const server = await servePages();
  try {
    const page = await browser.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    const text = (selector) => () => page.evaluate((selector) => document.querySelector(selector)?.textContent ?? "", selector);
    for (const [address, heading] of PAGES) {
      await page.goto(server.url + address);
      await expect.poll(text("main h1")).toContain(heading);
    }
    await page.goto(`${server.url}game/42/4/3`);
    await page.locator("[aria-label=Down]").click();
    await expect.poll(text("[role=status]")).toContain("Went down");
    expect(faults).toEqual([]);
  } finally {
    await browser.close();
    server.close();
  }
});
