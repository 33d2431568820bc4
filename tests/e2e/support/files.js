// Reading what the site prints and downloads, with programs other than the browser.
import { readFileSync } from "node:fs";

import { Resvg } from "@resvg/resvg-js";

import { readPdf } from "./pdf.js";
import { button } from "./test.js";

export async function downloaded(page, kind) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, kind).click()]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

export async function printedPages(page, format) {
  return readPdf(await page.pdf({ format })).sizes;
}

export function rendered(svg) {
  const { width, height, pixels } = new Resvg(svg, { font: { loadSystemFonts: false } }).render();
  return { width, height, data: pixels };
}

export const colourAt = ({ width, data }, x, y) => [...data.subarray(4 * (y * width + x)).subarray(0, 3)];
