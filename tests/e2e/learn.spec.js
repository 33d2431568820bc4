import { fileURLToPath } from "node:url";

import { fileOf, printedPages } from "./support/files.js";
import { PHONE, button, centreOf, expect, field, link, overflow, status, test, touchDrag } from "./support/test.js";

const editor = (page) => field(page, "Edges, a table or code");
const shown = (page, selector) => page.locator(`.shown ${selector}`);
const rows = (page) => page.getByRole("table", { name: /^Edges/ }).getByRole("row");
const cases = (name) => fileURLToPath(new URL(`../cases/graphs/${name}`, import.meta.url));

async function typeGraph(page, text) {
  await page.goto("learn");
  await button(page, "Your graph").click();
  await editor(page).fill(text);
}

test("the worked example is stepped through by buttons, keys and scrubber, and ends as a maze", async ({ page }) => {
  await page.goto("learn");
  await button(page, "Forward").click();
  await expect(status(page)).toContainText("A–E (2) is the cheapest edge leaving the tree, so E joins.");
  await page.keyboard.press("ArrowRight");
  await expect(rows(page)).toHaveText(["StepEdgeWeightTotal", "1A–E22", "2E–F13"]);
  await expect(shown(page, ".edges .candidate")).toHaveCount(5);
  await expect(page).toHaveURL(/learn\?step=2$/);
  await button(page, "Back").click();
  await expect(status(page)).toContainText("E joins");
  await expect(page.getByRole("table", { name: "Cheapest known edges" }).locator(".current")).toHaveText(["F1E", "I4E"]);
  await field(page, "Step").fill("10");
  await button(page, "Play").click();
  await expect(status(page)).toContainText("Done: 11 edges weighing 29. Each edge left out becomes a wall");
  await expect(shown(page, ".grid-walls")).toBeVisible();
  await expect(page.locator(".pseudocode .current")).toHaveText("return the tree");
  await field(page, "Start").selectOption("L");
  await expect(status(page)).toContainText("starts as L alone");
});

test("You choose accepts a tie and explains each wrong pick", async ({ page }) => {
  await typeGraph(page, "AB=2, AC=2, BC=1, CD=3, DE=1");
  await field(page, "You choose each edge").check();
  for (const [edge, why] of [["D–E (1)", "does not touch"], ["A–C (2)"], ["C–D (3)", "C–B (1) is cheaper"], ["B–C (1)"], ["A–B (2)", "closes a cycle"]]) {
    await button(page, edge).click();
    await expect(page.getByRole("alert")).toHaveText(why ? [new RegExp(why.replace(/[()]/g, "."))] : []);
    await expect(button(page, edge)).toBeFocused();
  }
  await shown(page, ".weights > g").filter({ hasText: "3" }).click();
  await expect(page).toHaveURL(/step=3/);
  await page.reload();
  await expect(rows(page).nth(1)).toHaveText("1A–C22");
});

test("Kruskal and Dijkstra run beside Prim", async ({ page }) => {
  await typeGraph(page, "P Q 6\nQ R 6\nP R 11");
  await field(page, "Beside Prim").selectOption("kruskal");
  await field(page, "Step").fill("2");
  await expect(shown(page, ".tally")).toHaveText(["PrimTotal 12", "KruskalTotal 12"]);
  await field(page, "Beside Prim").selectOption("dijkstra");
  await expect(shown(page, ".tally")).toHaveText(["PrimTotal 12", "DijkstraTotal 17"]);
  await expect(shown(page, ".order")).toHaveText(["P–Q (6), Q–R (6)", "P–Q (6), P–R (11)"]);
  await expect(page.getByText("Distances from P: Q 6, R 11")).toBeVisible();
  await editor(page).fill("P Q -6");
  await expect(page.getByRole("alert")).toContainText("P–Q (-6) is negative");
});

test("a refusal names the line and leaves the text; a guess can be overridden", async ({ page }) => {
  await typeGraph(page, "A B 4\nB C five");
  await expect(page.getByRole("alert")).toHaveText("Line 2: “five” is not a number.");
  await expect(button(page, "Check my answer")).toBeHidden();
  await expect(page).toHaveURL(/vertices=/);
  await page.reload();
  await expect(editor(page)).toHaveValue("A B 4\nB C five");
  await page.locator("input[type=file]").setInputFiles(cases("matrix-zeros.csv"));
  await expect(page.getByText("a matrix of 6 vertices and 8 edges, 0 taken as no edge")).toBeVisible();
  await page.getByText("Read it differently").click();
  await field(page, "In a matrix, no edge is").selectOption("none");
  await expect(page).toHaveURL(/_0~/);
  await page.reload();
  await expect(page.getByText("15 edges, 0 taken as a weight")).toBeVisible();
  await page.locator("input[type=file]").setInputFiles(cases("islands.txt"));
  await expect(page.getByText("{A, B}, {C, D} and {E}")).toBeVisible();
  await page.locator("input[type=file]").setInputFiles(fileOf(Buffer.alloc((32 << 20) + 1)));
  await expect(page.getByRole("alert")).toContainText("32 MB");
});

test("text that could mean two things offers both", async ({ page }) => {
  await typeGraph(page, "0 4 999\n4 0 999\n999 999 0");
  await expect(page.getByRole("alert")).toContainText("999 could be a weight, or mean no edge");
  await expect(button(page, "999 is a weight")).toBeVisible();
  await button(page, "999 is no edge").click();
  await expect(page.getByText("{A, B} and {C}")).toBeVisible();
  await expect(editor(page)).not.toHaveAttribute("aria-invalid");
});

test("points are drawn where they lie, as dots if they are many", async ({ page }) => {
  await typeGraph(page, "A(0, 0), B(4, 0), C(0, 3)");
  await expect(page.getByText("Read as a map of 3 vertices")).toBeVisible();
  const [a, b, c] = await Promise.all([0, 1, 2].map((index) => centreOf(shown(page, ".vertices > g").nth(index))));
  expect((b.x - a.x) / (a.y - c.y)).toBeCloseTo(4 / 3, 1);
  await editor(page).fill(Array.from({ length: 100 }, (_, x) => `${x}.5 ${(x * x) % 37}`).join("\n"));
  await expect(page.getByRole("img", { name: "The points, with the tree so far" })).toBeVisible();
});

test("an answer is checked and drawn, and a confusion is named", async ({ page }) => {
  await typeGraph(page, "AB=4, BC=4, AC=7");
  await page.getByLabel("Your edges in order").fill("AB, AC");
  await button(page, "Check my answer").click();
  await expect(page.locator(".verdict")).toHaveText(/step 2 is wrong.*resembles Dijkstra/);
  await expect(shown(page, ".weights :is(.wrong, .better)")).toHaveText(["4", "7"]);
  await page.getByLabel("Your edges in order").fill("A-B B-C");
  await page.keyboard.press("Enter");
  await expect(page.locator(".verdict")).toContainText("Correct!");
  await expect(shown(page, ".edges .tree")).toHaveCount(2);
});

test("names stay text through the link and into a dungeon", async ({ page }) => {
  await typeGraph(page, '"<b>&~",Köln,0.5\nKÖLN,St. Ives,1.25');
  await expect(page).toHaveURL(/vertices=/);
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect(shown(page, ".vertices text")).toHaveText(["<b>&~", "Köln", "St. Ives"]);
  await link(page, "Play as a dungeon").click();
  await page.reload();
  await expect(page.getByText("Points 1.75")).toBeVisible();
  await button(page, /^Door to Köln, cost 0.5/).click();
  await button(page, /^Door to St. Ives/).click();
  await expect(status(page)).toContainText("You collected every orb");
});

test("a large pasted graph gets its table and total, and is too long for a link", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await typeGraph(page, "");
  await page.evaluate((text) => navigator.clipboard.writeText(text), Array.from({ length: 2000 }, (_, index) => `v${index} v${index + 1} 0.1`).join("\n"));
  await editor(page).press("ControlOrMeta+V");
  await expect(page.getByText("Its whole tree weighs 200.")).toBeVisible();
  await expect(page.getByText("too long for a link")).toBeVisible();
  await expect(rows(page)).toHaveCount(61);
});

test("a mileage chart of many towns is drawn by its lightest edges", async ({ page }) => {
  const miles = Array.from({ length: 20 }, (_, town) => town * town);
  await typeGraph(page, miles.map((here, town) => [...miles.slice(0, town).map((there) => here - there), `T${town}`].join(" ")).join("\n"));
  await expect(page.getByText("a matrix of 20 vertices and 190 edges")).toBeVisible();
  await expect(shown(page, ".distances")).toBeVisible();
  await button(page, "Prim").click();
  await expect(page.getByText("only the lightest are drawn")).toBeVisible();
  expect(await shown(page, ".edges path").count()).toBeLessThan(40);
  await field(page, "Step").fill("19");
  await expect(status(page)).toContainText("19 edges weighing 361");
  await expect(shown(page, ".edges .tree")).toHaveCount(19);
});

test("each puzzle links to how it was built", async ({ page }) => {
  await page.goto("maze/42/30/20");
  await button(page, "More").click();
  await link(page, "How this was built").click();
  await page.keyboard.press("End");
  await expect(status(page)).toContainText("599 edges weighing 1540");
  await expect(page.locator("canvas")).toHaveAttribute("width", "61");

  for (const [address, menu, lesson] of [["game/42/4/3", "Options", "grid=42&size=4x3"], ["dungeon/42/10", "Menu", "dungeon=42&rooms=10"]]) {
    await page.goto(address);
    await button(page, menu).click();
    await link(page, "How this was built (shows the answer)").click();
    await expect(page).toHaveURL(`learn?${lesson}`);
  }
});

test("printing gives the exercise, and its key on a second page", async ({ page }) => {
  for (const address of ["learn", "learn?dungeon=42&rooms=25"]) {
    await page.goto(address);
    await status(page).waitFor();
    for (const format of ["A4", "Letter"]) expect(await printedPages(page, format)).toHaveLength(2);
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a link that sets an exercise opens on it, not on its text", async ({ page }) => {
    await page.goto("learn?edges=0_1_4~1_2_2~0_2_7&vertices=A~B~C&choose=1");
    await expect(button(page, "A–B (4)")).toBeInViewport();
    await page.getByText("Edit the graph").click();
    await expect(editor(page)).toHaveValue(/A, B, 4/);
  });

  test("a vertex is dragged by touch, and the link keeps its place", async ({ page }) => {
    await page.goto("learn?dungeon=42&rooms=5");
    const vertex = shown(page, ".vertices > g").first();
    const [from, to] = [await centreOf(vertex), await centreOf(shown(page, ".diagram"))];
    await touchDrag(page, [from, { x: from.x + 5, y: from.y + 20 }, { x: to.x + 5, y: to.y }, to]);
    await expect(page).toHaveURL(/places=/);
    await page.reload();
    const place = await centreOf(vertex);
    expect(Math.hypot(place.x - to.x, place.y - to.y)).toBeLessThan(4);
    expect((await overflow(page)).x).toBe(0);
  });
});

test("a doubted program is one tap from its total, and chosen lines outlast a reload", async ({ page }) => {
  await typeGraph(page, "g.link(0, 1, 4);\ng.link(1, 2, 2);\ng.link(0, 2, 7);\nsearch(0, 2, 1);");
  await expect(page.locator(".gutter .doubted")).toHaveText("4");
  await button(page, "Lines 1 to 3: 3 edges").click();
  await expect(page.locator(".gutter .read")).toHaveText(["1", "2", "3"]);
  await field(page, "Step").fill("2");
  await expect(status(page)).toContainText("weighing 6");
  await page.reload();
  await button(page, "Read all the lines").click();
  await expect(page.locator(".gutter .doubted")).toHaveText("4");
});

test("typing over a selection replaces it", async ({ page }) => {
  await typeGraph(page, "A B 1\nB C 4");
  await page.keyboard.press("Shift+ArrowLeft");
  await expect(button(page, "Read only line 2")).toBeVisible();
  await page.keyboard.type("25");
  await expect(editor(page)).toHaveValue("A B 1\nB C 25");
  await expect(button(page, "Read only line 2")).toHaveCount(0);
});

test("lines that are selected by keys can be read alone, and a tie is told at the end", async ({ page }) => {
  await typeGraph(page, "A B five\nA B 1\nB C 4\nA C 4");
  await editor(page).press("ControlOrMeta+End");
  for (const key of ["Shift+ArrowUp", "Shift+ArrowUp", "Shift+Home"]) await page.keyboard.press(key);
  await button(page, "Read only lines 2 to 4").click();
  await expect(page.locator(".gutter .read")).toHaveText(["2", "3", "4"]);
  const tie = page.getByText("A–C (4) could take the place of B–C (4)");
  await expect(tie).toHaveCount(0);
  await field(page, "Step").fill("2");
  await expect(tie).toBeVisible();
});
