import { cellSteps, pressArrows, tileSteps } from "./support/play.js";
import { repeated, tape } from "./support/tapes.js";
import { FIXED_ROUTES } from "./support/routes.js";
import { button, copied, expect, field, link, status, test } from "./support/test.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

async function win(page) {
  await page.goto("game/42/4/3");
  await status(page).waitFor();
  await pressArrows(page, tileSteps("--seed 42 --size 4x3"));
}

test("a result goes to Web Share, else the clipboard, else selectable text", async ({ page, server }) => {
  const [line, url] = ["I got out of this 4 by 3 Primrose labyrinth in 12 moves, with 0 hints.", `${server.url}game/42/4/3`];
  await win(page);
  expect(await copied(page, "Share")).toEqual([line, url]);

  await page.reload();
  await page.evaluate(() => (navigator.share = async (data) => void (window.shared = data)));
  await button(page, "Share").click();
  await expect.poll(() => page.evaluate(() => window.shared)).toEqual({ text: line, url });

  await page.reload();
  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await button(page, "Share").click();
  await expect(page.getByLabel("Copy this to share it")).toHaveValue(`${line}\n${url}`);
});

test("a labyrinth's replay plays and scrubs, and leaves the viewer's save alone", async ({ page }) => {
  await win(page);
  const [, replay] = await copied(page, "Share a replay");
  await button(page, "Play again").click();
  await pressArrows(page, ["Down"]);
  await expect(page.locator(".score")).toHaveText("1 move");
  const before = await page.evaluate(() => ({ ...localStorage }));
  expect(before["primrose:/primrose/:game:/game/42/4/3"]).toContain("|playing|");

  await page.goto(`${replay}).`);
  await expect(page.locator(".score")).toHaveText("2 moves");
  await field(page, "Step").fill("12");
  await expect(status(page)).toContainText("You found the exit");
  await field(page, "Step").fill("5");
  await expect(page.locator(".score")).toHaveText("5 moves");
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual(before);
  await link(page, "Play it yourself").click();
  await expect(page.locator(".score")).toHaveText("1 move");
});

test("a dungeon's replay carries the referee's verdicts, and stays at its ending", async ({ page }) => {
  await page.goto("dungeon/42/10");
  await status(page).waitFor();
  await page.keyboard.type("gecefib");
  await page.goto((await copied(page, "Share a replay"))[1]);
  await field(page, "Step").fill("2");
  await expect(page.locator(".verdicts li")).toHaveText([/H–G \(4\) Safe, but a gamble/, /G–E \(8\) Fatal/]);
  await button(page, /^Door to/).first().click();
  await expect(page.getByText("Choose “Play it yourself”")).toBeVisible();
  await page.keyboard.press("End");
  await expect(status(page)).toContainText("The game is lost");
  await expect(button(page, "Forward")).toBeDisabled();
});

test("a solve on the picture has a replay too", async ({ page }) => {
  await page.goto("maze/42/4/3");
  await status(page).waitFor();
  await pressArrows(page, cellSteps("--seed 42 --size 4x3"));
  await page.goto((await copied(page, "Share a replay"))[1]);
  await field(page, "Step").fill("2");
  await expect(page.locator(".line").first()).toHaveAttribute("d", "M50 50v100h100");
  await field(page, "Step").press("End");
  await expect(page.locator(".line.solved")).toHaveCount(1);
});

for (const [kind, tape] of [["truncated", "Uk.de41"], ["impossible", "t.e252514c"]]) {
  test(`a replay that is ${kind} says so and offers the plain game`, async ({ page }) => {
    await page.goto(`game/42/4/3#replay=${tape}`);
    await expect(page.getByRole("alert")).toContainText("cut short, or cannot be played");
    await link(page, "Play it yourself").click();
    await expect(status(page)).toContainText("Find the exit");
  });
}

test("thousands of hints in the longest maze replay, but a tape past the limit is refused", async ({ page }) => {
  const address = "/game/7/1000/1000?algorithm=backtracker";
  const replayOf = (hints) => `${address.slice(1)}#replay=${tape(address, repeated([9], hints))}`;
  await page.goto(replayOf(8900));
  await expect(field(page, "Step")).toHaveAttribute("max", "8900");
  await page.goto(replayOf(100_001));
  await expect(page.getByRole("alert")).toContainText("too long to play back");
});

test("fixed routes answer with status 200, a title, a description and a preview image", async ({ request }) => {
  const titles = new Set();
  for (const route of FIXED_ROUTES.map(({ path }) => path.slice(1))) {
    const response = await request.get(route);
    const html = await response.text();
    expect([response.status(), html]).toEqual([200, expect.stringContaining('name="description"')]);
    titles.add(html.match(/property="og:title" content="(.+?)"/)[1]);
    expect((await request.get(html.match(/property="og:image" content="(.+?)"/)[1])).status()).toBe(200);
  }
  expect(titles.size).toBe(10);
});

test("a player who is stuck can share a replay, in each game", async ({ page }) => {
  for (const [address, keys, menu] of [["game/42/4/3", "ss", "Options"], ["dungeon/42/10", "ie", "Menu"], ["maze/42/4/3", "sd"]]) {
    await page.goto(address);
    await status(page).waitFor();
    await page.keyboard.type(keys);
    if (menu) await button(page, menu).click();
    await page.goto((await copied(page, "Share a replay"))[0]);
    await expect(field(page, "Step")).toHaveAttribute("max", "2");
  }
});

test("a lesson is shared from its start, or at this step", async ({ page, server }) => {
  await page.goto("learn?start=B&step=4&choose=1");
  expect(await copied(page, "Share from the start")).toEqual([`${server.url}learn?start=B&choose=1`]);
  await page.reload();
  expect(await copied(page, "Share this step")).toEqual([`${server.url}learn?start=B&step=4&choose=1`]);
});

test("a long graph goes after the hash, and opens from there or from a released link", async ({ page }) => {
  const towns = Array.from({ length: 24 }, (_, town) => `${town}`.padEnd(60, "é"));
  const edges = towns.slice(1).map((_, town) => `${town}_${town + 1}_1`);
  const query = `edges=${edges.join("~")}&vertices=${encodeURI(towns.join("~"))}`;
  expect(query.length).toBeGreaterThan(7000);
  await page.goto(`learn?${query}`);
  const [shared] = await copied(page, "Share");
  expect(shared).toContain(`/learn#${query}`);
  await page.goto("");
  await page.goto(shared);
  await button(page, "Forward").click();
  await expect(page).toHaveURL(/learn\/?#edges=.*&step=1$/);
  await link(page, "Play as a dungeon").click();
  await expect(page).toHaveURL(/learn\/dungeon#edges=/);
  await expect(page.getByText("Points 23")).toBeVisible();
  await page.keyboard.press("1");
  await expect(page.getByText("Points 22")).toBeVisible();
  await page.reload();
  await expect(page.getByText("Points 22")).toBeVisible();
});
