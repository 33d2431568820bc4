import { downloaded } from "./support/files.js";
import { RACE } from "./support/pages.js";
import { qrLink, readPdf } from "./support/pdf.js";
import { cellSteps, pressArrows, tileSteps } from "./support/play.js";
import { repeated, tape } from "./support/tapes.js";
import { FIXED_ROUTES } from "./support/routes.js";
import { button, copied, expect, field, link, replayOfEnding, status, test } from "./support/test.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

async function win(page) {
  await page.goto("game/42/4/3");
  await status(page).waitFor();
  await pressArrows(page, tileSteps("--seed 42 --size 4x3"));
}

test("a result goes to Web Share, else the clipboard, else selectable text", async ({ page, server }) => {
  await win(page);
  const [line, url] = await copied(page, "Share");
  expect(line).toBe("A Primrose labyrinth: I got out in 12 moves. Can you beat that?");
  expect(url.split(/(?<=#race=)/)).toEqual([`${server.url}game/?at=42/4/3#race=`, expect.stringMatching(/^[\w-]+\.[\da-f]{8}$/)]);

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
  const replay = await replayOfEnding(page);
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
  await page.goto(await replayOfEnding(page));
  await field(page, "Step").fill("2");
  await expect(page.locator(".verdicts li")).toHaveText([/H–G \(4\) That worked, but it was risky/, /G–E \(8\) That door cost too much/]);
  await button(page, /^Door to/).first().click();
  await expect(page.getByText("Choose “Play it yourself”")).toBeVisible();
  await page.keyboard.press("End");
  await expect(status(page)).toContainText("too few points left for any new room");
  await expect(button(page, "Forward")).toBeDisabled();
});

test("a solve on the picture has a replay too", async ({ page }) => {
  await page.goto("maze/42/4/3");
  await status(page).waitFor();
  await pressArrows(page, cellSteps("--seed 42 --size 4x3"));
  await page.goto(await replayOfEnding(page));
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
  expect(titles.size).toBe(FIXED_ROUTES.length);
});

test("a player who is stuck can share a replay, in each game", async ({ page }) => {
  for (const [address, keys, menu] of [["game/42/4/3", "ss", "Options"], ["dungeon/42/10", "ie", "Menu"], ["vault/42/12", "??", "Options"], ["maze/42/4/3", "sd", "More"]]) {
    await page.goto(address);
    await status(page).waitFor();
    await page.keyboard.type(keys);
    await button(page, menu).click();
    await page.goto((await copied(page, "Share a replay"))[0]);
    await expect(field(page, "Step")).toHaveAttribute("max", "2");
  }
});

test("a lesson is shared from its start, or at this step", async ({ page, server }) => {
  await page.goto("learn?start=B&step=4&choose=1");
  expect(await copied(page, "Share from the start")).toEqual([`${server.url}learn/?start=B&choose=1`]);
  await page.reload();
  expect(await copied(page, "Share this step")).toEqual([`${server.url}learn/?start=B&step=4&choose=1`]);
});

test("a long graph goes after the hash, and opens from there or from a released link", async ({ page }) => {
  const towns = Array.from({ length: 24 }, (_, town) => `${town}`.padEnd(60, "é"));
  const edges = towns.slice(1).map((_, town) => `${town}_${town + 1}_1`);
  const query = `edges=${edges.join("~")}&vertices=${encodeURI(towns.join("~"))}`;
  expect(query.length).toBeGreaterThan(7000);
  await page.goto(`learn?${query}`);
  const [shared] = await copied(page, "Share");
  expect(shared).toContain(`/learn/#${query}`);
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

const press = (name) => (page) => button(page, name).click();
const type = (keys) => (page) => page.keyboard.type(keys);
const shared = (name) => async (page) => (await copied(page, name)).at(-1);
const inQrCode = async (page) => qrLink(readPdf((await downloaded(page, "Download PDF")).bytes), 1);

const onClipboard = (name) => async (page) => {
  await button(page, name).click();
  await button(page, "Copied").waitFor();
  return (await page.evaluate(() => navigator.clipboard.readText())).match(/http\S+/)[0];
};

async function inSnippet(page) {
  await page.getByText("For slides").click();
  const snippet = await page.getByLabel("Code for a course page").inputValue();
  return snippet.match(/src="(.+?)"/)[1].replaceAll("&amp;", "&");
}

async function winByRunning(page) {
  for (const way of ["Down", "Right"]) await page.keyboard.press(`Shift+Arrow${way}`);
}

const CLASS = "class/7#names=Ann";
const FINISHED_TEST = "learn?edges=0_1_4~1_2_2~0_2_7&vertices=A~B~C&test=1#attempt=2~1";
const STUDENTS_TEST = /^learn\/\?exercise=[^#]+&test=1.*#.*name=Ann/;

/** Each kind of link: where it is found, the address that it opens at, and the steps, of which the last gives the link. */
const HANDED_OUT = [
  ["a labyrinth", "game/42/6/6?keys=2&look=1", /^game\/42\/6\/6\?keys=2&look=1$/, press("Options"), shared("Share this labyrinth")],
  ["a dungeon", "dungeon/42/10", /^dungeon\/42\/10$/, press("Menu"), shared("Share this dungeon")],
  ["a vault", "vault/42/12", /^vault\/42\/12$/, press("Options"), shared("Share this vault")],
  ["a maze", "maze/zoë/5/5?shape=hexagon", /^maze\/zo%C3%AB\/5\/5\?shape=hexagon$/, shared("Share")],
  ["a level", "adventure/2", /^adventure\/2$/, press("Options"), shared("Share this labyrinth")],
  ["a graph's dungeon", "learn/dungeon?edges=0_1_2&vertices=P~Q", /^learn\/dungeon\/\?edges=0_1_2&vertices=P~Q&start=P$/, press("Menu"), shared("Share this dungeon")],
  ["a replay", "dungeon/42/10", /^dungeon\/42\/10#replay=[\w.-]+$/, type("i"), press("Menu"), shared("Share a replay")],
  ["an ending", "game/42/4/3", /^game\/42\/4\/3#race=[\w.-]+$/, winByRunning, shared("Share")],
  ["a race sent back", RACE, /^game\/42\/4\/3#race=[\w.-]+$/, winByRunning, shared("Send it back")],
  ["the daily", "daily/2026-02-28", /^daily\/2026-02-28$/, shared("Share")],
  ["a worksheet", "worksheet/7?count=2", /^worksheet\/7\?count=2$/, shared("Share")],
  ["a worksheet's QR code", "worksheet/7?count=1", /^maze\/[^/]+\/\d+\/\d+/, inQrCode],
  ["a lesson", "learn?start=B&step=4", /^learn\/\?start=B&step=4$/, shared("Share this step")],
  ["a course page's frame", "learn?start=B", /^learn\/\?start=B&embed=1$/, inSnippet],
  ["a copied result", FINISHED_TEST, /^learn\/\?edges=.*&test=1#attempt=2~1&\w+=/, press("Hand in"), onClipboard("Copy the result link")],
  ["a shared result", FINISHED_TEST, /^learn\/\?edges=.*&test=1#attempt=2~1&\w+=/, press("Hand in"), shared("Share")],
  ["a class's list", CLASS, STUDENTS_TEST, onClipboard("Copy all the links")],
  ["one student's test", CLASS, STUDENTS_TEST, onClipboard("Copy the link for Ann")],
  ["a class pack's QR code", CLASS, STUDENTS_TEST, inQrCode],
];

for (const [kind, address, usual, ...steps] of HANDED_OUT) {
  test(`the link of ${kind} has status 200 and its page's preview, and opens at the usual address`, async ({ page, friend, request, server }) => {
    await page.goto(address);
    await page.locator("main h1").waitFor();
    let handedOut;
    for (const step of steps) handedOut = await step(page);

    const response = await request.get(handedOut, { maxRedirects: 0 });
    expect(response.status(), handedOut).toBe(200);
    const { title } = FIXED_ROUTES.find(({ path }) => `/primrose${path}/` === new URL(handedOut).pathname);
    expect(await response.text()).toContain(`"og:title" content="${title}"`);

    await friend.goto(handedOut);
    await expect(friend.locator("main h1")).not.toContainText("does not work");
    await expect.poll(() => friend.url().replace(server.url, "")).toMatch(usual);
  });
}
