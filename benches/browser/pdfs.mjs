// From the click to the download.
import { statSync } from "node:fs";

import { inNewProfile, percentile, report, server } from "./harness.mjs";

console.log("PDFs");

/** Gives the file's size. */
async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.locator(`button:has-text("${name}")`).dispatchEvent("click")]);
  return statSync(await file.path()).size;
}

async function timeFiles(page, what, buttons) {
  const times = [];
  let bytes;
  while (times.length < 5) {
    const start = performance.now();
    bytes = 0;
    for (const name of buttons) bytes += await download(page, name);
    times.push(performance.now() - start);
  }
  report(`${what} (median of 5)`, `${percentile(times, 0.5).toFixed(0)} ms, ${(bytes / 1000).toFixed(0)} KB`);
}

for (const shape of ["square", "hexagon", "triangle", "circle"]) {
  await inNewProfile(async (page) => {
    await page.goto(`${server.url}worksheet/42?difficulty=hard&shape=${shape}&count=100&paper=8x10&title=Mazes&title-page=1`);
    await page.evaluate(() => navigator.serviceWorker.ready);
    await page.locator(".cover svg").first().waitFor();
    await timeFiles(page, `100 hard ${shape} mazes, answers and cover`, ["Download PDF", "Download the cover"]);
  });
}

await inNewProfile(async (page) => {
  const names = Array.from({ length: 200 }, (_, index) => `Student${index}`).join("~");
  await page.goto(`${server.url}class/42?method=kruskal&size=12#names=${names}`);
  await page.evaluate(() => navigator.serviceWorker.ready);
  await timeFiles(page, "A PDF for a class of 200", ["Download PDF"]);
});
