// The table method and Kruskal, and their figures elsewhere.
import { readFileSync } from "node:fs";

import { downloaded, rendered } from "./support/files.js";
import { readPdf } from "./support/pdf.js";
import { PHONE, button, expect, field, overflow, status, test } from "./support/test.js";

const TOWNS = readFileSync(new URL("../cases/twelve-towns.csv", import.meta.url), "utf8");
const KITE = "learn?edges=0_1_4~0_2_1~1_2_2~2_3_7&vertices=A~B~C~D";

async function pasteTowns(page) {
  await page.goto("learn");
  await button(page, "Your graph").click();
  await field(page, "Edges, a table or code").fill(TOWNS);
  await expect(button(page, "Prim on a table")).toHaveAttribute("aria-pressed", "true");
  await expect(page).toHaveURL(/method=table/);
}

async function check(page, answer) {
  await page.getByLabel("Your edges in order").fill(answer);
  await button(page, "Check my answer").click();
  return page.locator(".verdict");
}

test("on the table, the learner rings entries, and may answer with vertices", async ({ page }) => {
  await page.goto(`${KITE}&method=table&choose=1`);
  for (const [entry, why] of [["B–A (4)", "Row A is struck out"], ["C–B (2)", "not in a numbered column"], ["A–B (4)", "A–C (1) is less"], ["A–C (1)"]]) {
    await button(page, entry).click({ force: true });
    await expect(page.getByRole("alert")).toHaveText(why ? [new RegExp(why.replace(/[()]/g, "."))] : []);
  }
  await expect(page.locator(".distances thead th")).toHaveText(["1A", "B", "2C", "D"]);
  await expect(page.getByRole("rowheader")).toHaveText(["A, struck out", "B", "C, struck out", "D"]);
  await expect(button(page, "A–C (1)")).toBeFocused();
  await expect(await check(page, "A, C, B, D")).toContainText("Correct!");
  await expect(page.getByRole("cell", { name: "ringed" })).toHaveCount(3);
});

test("Kruskal accepts or rejects each sorted edge, shows the cycle, and marks by its own rule", async ({ page }) => {
  await page.goto(KITE);
  await button(page, "Kruskal").click();
  await expect(field(page, "Start")).toBeHidden();
  await field(page, "Step").fill("3");
  await expect(status(page)).toContainText("A–B (4) would close the cycle A–C–B–A");
  await expect(page.locator(".shown .weights .cycle")).toHaveText(["1", "2"]);
  await expect(page.locator(".ledger tbody tr")).toHaveText(["A–C1Accept1", "B–C2Accept3", "A–B4Reject", "C–D7"]);
  await expect(await check(page, "AC, BC, reject AB, CD")).toContainText("Correct! That is Kruskal's order");
});

test("twelve towns print as a table, with every name whole", async ({ page }) => {
  await pasteTowns(page);
  const { sizes, text } = readPdf(await page.pdf({ format: "A4" }));
  expect(sizes).toHaveLength(2);
  expect(text(1)).toMatch(/Middlesbrough 291 236/);
  expect(text(2)).toMatch(/Answer key[^]*1104/);
});

test("the figure at this step downloads as SVG and PNG", async ({ page }) => {
  await page.goto(`${KITE}&method=kruskal&step=3`);
  await page.getByText("For slides").click();
  const [svg, png] = [await downloaded(page, "SVG"), await downloaded(page, "PNG")];
  expect([svg.name, png.name]).toEqual(["kruskal-step-3.svg", "kruskal-step-3.png"]);
  expect(svg.bytes.toString()).toMatch(/<title>A–B \(4\) would close[^]*>D<\/text>/);
  expect(png.bytes.readUInt32BE(16) / rendered(svg.bytes).width).toBeCloseTo(2);
});

test("the snippet frames the figure and its controls alone, and they fit", async ({ page }) => {
  await pasteTowns(page);
  await page.getByText("For slides").click();
  const snippet = await page.getByLabel("Code for a course page").inputValue();
  await page.goto("");
  // The app starts after the load event, and needs its element until then.
  await page.locator("main").waitFor();
  await page.evaluate((snippet) => document.body.innerHTML = snippet, snippet);
  expect(await page.locator("iframe").boundingBox()).toMatchObject({ width: 720, height: 480 });
  const frame = page.frameLocator("iframe");
  await button(frame, "Forward").click();
  await expect(status(frame)).toContainText("Edinburgh joins");
  await expect(frame.getByRole("link")).toHaveCount(0);
  const hidden = (all) => all.map((it) => it.scrollHeight - it.clientHeight + it.scrollWidth - it.clientWidth);
  expect(await frame.locator("html, .runs, .distances > div").evaluateAll(hidden)).toEqual([0, 0, 0]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("twelve towns fit, in type and targets of a fair size, whatever the method", async ({ page }) => {
    await pasteTowns(page);
    await field(page, "You choose each edge").check();
    await expect(page.locator(".distances")).toBeInViewport();
    for (const method of ["Prim on a table", "Prim", "Kruskal"]) {
      await button(page, method).click();
      const entry = button(page, "Aberdeen–Wolverhampton (506)");
      const { width, height } = await entry.boundingBox();
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(24);
      expect(await entry.evaluate((it) => parseFloat(getComputedStyle(it).fontSize))).toBeGreaterThanOrEqual(11);
      expect(await page.locator(".distances > div").evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
      expect((await overflow(page)).x).toBe(0);
    }
    await button(page, "Birmingham–Wolverhampton (20)").tap();
    await expect(status(page)).toContainText("The total is 20.");
  });
});
