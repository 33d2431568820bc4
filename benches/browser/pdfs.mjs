// From the click to the download.
import { statSync } from "node:fs";

import { inNewProfile, percentile, report, server } from "./harness.mjs";

console.log("PDFs");

async function timePdf(page, what) {
  const times = [];
  let bytes;
  while (times.length < 5) {
    const start = performance.now();
    const [file] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: "Download PDF" }).dispatchEvent("click")]);
    times.push(performance.now() - start);
    bytes = statSync(await file.path()).size;
  }
  report(`${what} (median of 5)`, `${percentile(times, 0.5).toFixed(0)} ms, ${(bytes / 1000).toFixed(0)} KB`);
}

for (const shape of ["square", "hexagon", "triangle", "circle"]) {
  await inNewProfile(async (page) => {
    await page.goto(`${server.url}worksheet/42?difficulty=hard&shape=${shape}&count=100&paper=8x10`);
    await page.evaluate(() => navigator.serviceWorker.ready);
    await page.locator(".sheet svg").first().waitFor();
    await timePdf(page, `A PDF of 100 hard ${shape} mazes`);
  });
}

await inNewProfile(async (page) => {
  const names = Array.from({ length: 200 }, (_, index) => `Student${index}`).join("~");
  await page.goto(`${server.url}class/42?method=kruskal&size=12#names=${names}`);
  await page.evaluate(() => navigator.serviceWorker.ready);
  await timePdf(page, "A PDF for a class of 200");
});
