// Each engine's own Print. A printer takes a URL, a selector to wait for and a paper, and gives a PDF's bytes.
import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

import { test } from "@playwright/test";

import { launch } from "./chromium.js";
import { launchFirefox } from "./engines.js";

const driven = (launchBrowser) => async (use) => {
  const browser = await launchBrowser();
  const page = await browser.newPage();
  await use(async (url, selector, format) => {
    await page.goto(url);
    await page.waitForSelector(selector);
    return page.pdf({ format });
  }).finally(() => browser.close());
};

async function printInWebKit(url, selector, paper) {
  const [script, file] = [fileURLToPath(new URL("webkit-print.gjs.js", import.meta.url)), test.info().outputPath("printed.pdf")];
  const env = { ...process.env, LC_ALL: "C", GTK_PRINT_BACKENDS: "file" };
  await promisify(execFile)("xvfb-run", ["-a", "timeout", "60", "gjs", script, url, selector, paper, file], { env });
  return readFileSync(file);
}

export const PRINTERS = { Chromium: driven(launch), Firefox: driven(launchFirefox), WebKit: (use) => use(printInWebKit) };
