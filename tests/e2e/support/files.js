// Files for the site to open, and reading what it prints and downloads with programs other than the browser.
import { readFileSync, writeFileSync } from "node:fs";

import { Resvg } from "@resvg/resvg-js";

import { readPdf } from "./pdf.js";
import { button, test } from "./test.js";

/** On disk, because Playwright takes many seconds to pass a large buffer to the page. */
export function fileOf(contents) {
  const path = test.info().outputPath("file.txt");
  writeFileSync(path, contents);
  return path;
}

export async function downloaded(page, kind) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, kind).click()]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

/** A file from the Download menu of a maze's page, which is closed again. */
export async function downloadedFromMenu(page, kind) {
  await button(page, "Download").click();
  const file = await downloaded(page, kind);
  await button(page, "Close").click();
  return file;
}

export async function printedPages(page, format) {
  return readPdf(await page.pdf({ format })).sizes;
}

export function rendered(svg) {
  const { width, height, pixels } = new Resvg(svg, { font: { loadSystemFonts: false } }).render();
  return { width, height, data: pixels };
}

export const colourAt = ({ width, data }, x, y) => [...data.subarray(4 * (y * width + x)).subarray(0, 3)];
