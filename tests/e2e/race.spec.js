// An ending's link, played by a friend in another browser.
import { RACE } from "./support/pages.js";
import { cellSteps, giveUp, pressArrows, primsDoors, takeDoors, tileSteps, typeRooms, vaultDoors } from "./support/play.js";
import { tape } from "./support/tapes.js";
import { PHONE, button, copied, expect, field, link, overflow, status, test } from "./support/test.js";

test.use({ ...PHONE, permissions: ["clipboard-read", "clipboard-write"] });

const dare = (page) => page.locator(".dare");
const moves = (page) => page.locator(".score");
const captions = (page) => page.locator(".race-routes figcaption");
const nameField = (page) => field(page, "Your name, to race a friend");
const walk = (page) => pressArrows(page, tileSteps("--seed 42 --size 4x3"));

async function open(page, address) {
  await page.goto(address);
  await status(page).waitFor();
}

async function send(page, name, label = "Share") {
  await nameField(page).fill(name);
  return (await copied(page, label)).at(-1);
}

/** Sam wins each cleanly. The friend presses `slip` first, and then wins too. */
const RACES = [
  {
    address: "game/42/4/3", win: walk, slip: "sw",
    sams: "got out in 12 moves", question: "Can you beat that?", friends: "got out in 14 moves", verdict: "Sam won the race.",
  },
  {
    address: "adventure/1", win: (page) => pressArrows(page, tileSteps("--seed 1 --size 2x2")), slip: "h",
    sams: "got out in 6 moves", question: "Can you beat that?", friends: "got out in 6 moves, with 1 hint", verdict: "Sam won the race.",
  },
  {
    address: "maze/42/4/3", win: (page) => pressArrows(page, cellSteps("--seed 42 --size 4x3")), slip: "",
    sams: "solved it in 6 steps", question: "Can you beat that?", friends: "solved it in 6 steps", verdict: "The race is a draw!",
  },
  {
    address: "dungeon/42/5", win: (page) => takeDoors(page, primsDoors("--seed 42 --rooms 5").taken), slip: "?",
    sams: "collected every orb with no help", question: "Can you match that?", friends: "collected every orb with 1 hint", verdict: "Sam won the race.",
  },
  {
    address: "vault/42/8", win: (page) => typeRooms(page, vaultDoors("--seed 42 --rooms 8").taken), slip: "?",
    sams: "collected every orb with no help", question: "Can you match that?", friends: "collected every orb with 1 hint", verdict: "Sam won the race.",
  },
];

for (const { address, win, slip, sams, question, friends, verdict } of RACES) {
  test(`/${address} is sent, raced, sent back and replayed`, async ({ page, friend }) => {
    await open(page, address);
    await win(page);
    await expect(button(page.locator(".ending"), /Share/)).toHaveCount(1);
    await open(friend, await send(page, "Sam"));
    await expect(dare(friend)).toHaveText(`Sam ${sams}. ${question}`);
    await expect(dare(friend)).toBeInViewport({ ratio: 1 });
    expect(await overflow(friend)).toEqual({ x: 0, y: 0 });
    await expect(friend.locator(".race-routes").or(link(friend, "Watch their replay"))).toHaveCount(0);

    await friend.keyboard.type(slip);
    await win(friend);
    await expect(friend.getByText(verdict)).toBeVisible();
    await expect(captions(friend)).toHaveText([`You ${friends}.`, `Sam ${sams}.`]);
    const [own, rivals] = await friend.locator(".race-routes .route").evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));
    expect(rivals.top).toBe(own.top);
    expect(rivals.left).toBeGreaterThanOrEqual(own.right);
    expect(Math.min(own.height, rivals.height)).toBeGreaterThan(80);
    expect((await overflow(friend)).x).toBe(0);

    await open(page, await send(friend, "Jo", "Send it back"));
    await expect(dare(page)).toContainText(`Jo ${friends}.`);

    await link(friend, "Watch their replay").click();
    await field(friend, "Step").press("End");
    await expect(status(friend)).toHaveClass(/triumph/);
  });
}

test("a sender who gave up is beaten by any win", async ({ page, friend }) => {
  await open(page, "game/42/4/3");
  await giveUp(page);
  await open(friend, await send(page, ""));
  await expect(dare(friend)).toHaveText("Your friend did not get out. Can you do better?");
  await walk(friend);
  await expect(friend.getByText("You won the race!")).toBeVisible();
});

test("the ghost takes a move for each of the player's, and shows only in view", async ({ page }) => {
  const ghost = page.locator(".viewport .ghost");
  await open(page, RACE);
  await pressArrows(page, ["Down"]);
  await expect(status(page)).toContainText("The ghost is here.");
  await expect(ghost).toBeVisible();
  await pressArrows(page, ["Up"]);
  await expect(ghost).toHaveCount(0);
  await expect(status(page)).not.toContainText("ghost");
  await pressArrows(page, ["Down"]);
  await expect(status(page)).toContainText("The ghost is 1 right and 1 down.");
  await expect(ghost).toBeVisible();
});

test("a name stays text, goes after the hash, and is remembered", async ({ page, friend }) => {
  const name = "<b>R&D</b>";
  await open(page, "game/42/4/3");
  await walk(page);
  const sent = new URL(await send(page, name));
  expect([sent.search, new URLSearchParams(sent.hash.slice(1)).get("name")]).toEqual(["?at=42/4/3", name]);

  await open(friend, sent.href);
  await expect(dare(friend)).toContainText(`${name} got out`);
  await walk(friend);
  await expect(captions(friend).last()).toContainText(`${name} got out`);
  await expect(nameField(friend)).toHaveValue("");

  await open(page, "maze/42/4/3");
  await pressArrows(page, cellSteps("--seed 42 --size 4x3"));
  await expect(nameField(page)).toHaveValue(name);
});

test("a race and the player's own game of that puzzle are both kept", async ({ page }) => {
  await open(page, "game/42/4/3");
  await pressArrows(page, ["Down"]);
  await page.goto(RACE);
  await expect(moves(page)).toHaveText("0 moves");
  await pressArrows(page, ["Down", "Down"]);
  await page.goto("");
  await expect(link(page, /^Continue/)).toHaveText([/Race with Sam: Labyrinth 42/, /^Continue: Labyrinth 42/]);
  await link(page, /Race with Sam/).click();
  await expect(moves(page)).toHaveText("2 moves");
  await pressArrows(page, tileSteps("--seed 42 --size 4x3").slice(2));
  await expect(captions(page).first()).toHaveText("You got out in 12 moves, on another try.");
  await page.goto("game/42/4/3");
  await expect(moves(page)).toHaveText("1 move");
});

test.describe("with the offline cache", () => {
  test.use({ serviceWorkers: "allow" });

  test("a race resumes after a reload, and from its link offline", async ({ page, server }) => {
    const shared = RACE.replace("game/", "game/?at=");
    await open(page, shared);
    await pressArrows(page, ["Down", "Down"]);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.reload();
    await expect(moves(page)).toHaveText("2 moves");
    server.close();
    await page.goto(shared);
    await expect(moves(page)).toHaveText("2 moves");
    await expect(page).toHaveURL(RACE);
    await pressArrows(page, tileSteps("--seed 42 --size 4x3").slice(2));
    await expect(page.getByText("The race is a draw!")).toBeVisible();
  });
});

for (const [kind, address, why] of [
  ["cut short", "game/42/4/3#race=Uk.de41", "cut short, or cannot be played"],
  ["of another puzzle", "vault/42/12#race=Uk.de4101df", "cut short, or cannot be played"],
  ["unfinished", `game/42/4/3#race=${tape("/game/42/4/3", [6])}`, "no score to beat"],
]) {
  test(`a race that is ${kind} says so and offers the plain game`, async ({ page }) => {
    await page.goto(address);
    await expect(page.locator("main h1")).toHaveText("This race does not work");
    await expect(page.getByRole("alert")).toContainText(why);
    await link(page, "Play it yourself").click();
    await expect(page).toHaveURL(address.split("#")[0]);
    await expect(button(page, "Hint")).toBeVisible();
  });
}
