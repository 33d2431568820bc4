import { downloaded } from "./support/files.js";
import { readPdf } from "./support/pdf.js";
import { button, commandJson, expect, field, link, status, test } from "./support/test.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

/** Grows a tree from A by the edge of least `cost`, which is given the distance so far and the weight. */
function picksOf(address, cost) {
  const { edges } = commandJson(`exercise --seed ${new URL(address).searchParams.get("exercise")} --vertices 6`);
  const [distances, picks] = [{ A: 0 }, []];
  while (picks.length < 5) {
    const leaving = edges.flatMap(([a, b, weight]) => [[a, b, weight], [b, a, weight]]).filter(([a, b]) => a in distances && !(b in distances));
    const [from, to, weight] = leaving.sort((one, other) => cost(distances[one[0]], one[2]) - cost(distances[other[0]], other[2]))[0];
    distances[to] = distances[from] + weight;
    picks.push(`${from}–${to} (${weight})`);
  }
  return picks;
}

async function sit(page, address, cost) {
  await page.goto(address);
  await expect(page.getByRole("heading", { name: /^Test/ })).toBeVisible();
  for (const [index, pick] of picksOf(address, cost).entries()) {
    await expect(page.locator(".candidate, .better, .wrong, .transport")).toHaveCount(0);
    await expect(button(page, "Hand in")).toBeDisabled();
    await button(page, pick).click();
    await expect(status(page)).toContainText(pick);
    if (index === 1) await page.reload();
  }
  await button(page, "Hand in").click();
  await button(page, "Copy the result link").click();
  await button(page, "Copied").waitFor();
  return clipboard(page);
}

test("three students go from the list of names to the table of results", async ({ page, context }) => {
  const requests = [];
  context.on("request", (request) => requests.push(request.url().split("#")[0]));
  await page.goto("");
  await link(page, "Set a class").click();
  await page.getByLabel("Names").fill("Zoë Lee\n=1+1\nBo\nAbsent Al");
  await field(page, "Method").selectOption("table");
  await field(page, "Vertices").fill("6");
  await button(page, "Copy all the links").click();
  await button(page, "Copied").waitFor();
  const links = (await clipboard(page)).trim().split("\n").map((line) => line.split("\t")[1]);
  expect(new Set(links.map((it) => new URL(it).search)).size).toBe(4);

  const [prim, dijkstra] = [(_, weight) => weight, (distance, weight) => distance + weight];
  const student = await context.newPage();
  const returned = [];
  for (const [index, cost] of [prim, dijkstra, dijkstra].entries()) returned.push(await sit(student, links[index], cost));

  await page.bringToFront();
  await page.getByLabel("Returned links").fill(`Here: ${returned[2]}. And <${returned[0].replace("#", "*")}Sent from my iPhone>\n${returned[1]} ${returned[1].split("&code=")[0].slice(0, -2)} https://example.org/x`);
  await page.reload();
  await expect(status(page)).toHaveText("3 of 4 handed in. The commonest mistake is “Dijkstra's rule”, by 2 students.");
  await expect(page.locator("tbody tr")).toHaveText([/^Zoë Lee5\sof\s5$/, /^=1\+1\d\sof\s5\dDijkstra's rule/, /^Bo\d\sof\s5\dDijkstra's rule/]);
  await expect(page.getByText("Missing: Absent Al")).toBeVisible();
  await expect(page.locator(".strays li")).toHaveText([/^Damaged/, /^Foreign/]);
  expect((await downloaded(page, "Download as CSV")).bytes.toString()).toMatch(/\nZoë Lee,5,5,,,Handed in,http.*\n'=1\+1,\d,5,/);

  await student.goto(await page.locator("tbody a").nth(2).getAttribute("href"));
  await student.reload();
  await expect(status(student)).toContainText(/Step \d is wrong/);
  expect(requests.filter((url) => /Lee|Absent/.test(url))).toEqual([]);
});

test("one PDF has a sheet for each student, and then the key", async ({ page }) => {
  await page.goto("class/7?method=kruskal#names=Ann~Zo%C3%AB");
  const seed = new URL(await link(page, "Zoë").getAttribute("href")).searchParams.get("exercise");
  const { name, bytes } = await downloaded(page, "Download PDF");
  const { sizes, text } = readPdf(bytes);
  expect([name, ...sizes.map((_, index) => text(index + 1).split(" ")[0])]).toEqual(["class-7.pdf", "Ann", "Zoë", "Answer"]);
  const [a, b, weight] = commandJson(`exercise --seed ${seed}`).edges.sort((one, other) => one[2] - other[2])[0];
  expect(text(3)).toMatch(new RegExp(`${a}${b} ${weight},.*\\([A-G]{2}\\)`));
});

test("a name that the font lacks gets a numbered sheet with a line to write on", async ({ page }) => {
  await page.goto("class/7#names=Ann~王芳");
  const { text } = readPdf((await downloaded(page, "Download PDF")).bytes);
  await expect(page.getByText("write in “王芳” on sheet 2")).toBeVisible();
  expect([text(2), text(3)]).toEqual([expect.stringMatching(/Sheet 2/), expect.stringMatching(/Ann.*Sheet 2/s)]);
});

test("a register's students are shown, and unclear columns are asked about", async ({ page }) => {
  const found = page.getByRole("list", { name: "The students that were found" }).getByRole("listitem");
  await page.goto("class/7");
  await page.getByLabel("Names").fill("Surname\tForename\tReg Group\nLee\tAnn\t7B\nKim\tBo\t7B");
  await expect(found).toHaveText(["Ann Lee", "Bo Kim"]);
  await page.getByLabel("Names").fill("Cy Roe\tJo Roe\nDi Poe\tAl Poe");
  await expect(page.getByRole("alert")).toContainText("Which columns hold the names?");
  await page.getByLabel("Column 1").check();
  await expect(found).toHaveText(["Cy Roe", "Di Poe"]);
});

test("two tabs of a class follow each other, and an old bookmark takes nothing away", async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await tab.goto("class/7#names=Ann");
  await other.getByLabel("Names").fill("Ann\nBo");
  await field(other, "Method").selectOption("kruskal");
  await other.getByLabel("Returned links").fill("some results");
  await page.getByLabel("Letter paper").check();
  await expect(other.getByLabel("Letter paper")).toBeChecked();

  const later = await context.newPage();
  await later.goto("class/7#names=Ann");
  for (const tab of [page, later]) {
    await expect(tab.getByLabel("Names")).toHaveValue("Ann\nBo\n");
    await expect(field(tab, "Method")).toHaveValue("kruskal");
    await expect(tab.getByLabel("Returned links")).toHaveValue("some results");
  }
});
