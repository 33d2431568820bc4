// Whatever discards work can be taken back, also after a reload.
import { readFileSync } from "node:fs";

import { downloaded, fileOf } from "./support/files.js";
import { cellSteps, giveUp, pressArrows, tileSteps } from "./support/play.js";
import { PHONE, button, centreOf, expect, field, link, makeRoomToScroll, onScreen, status, test, touchDrag } from "./support/test.js";

const CLASS_LINK = "learn?edges=0_1_4~1_2_2&vertices=P~Q~R";
const editor = (page) => field(page, "Edges, a table or code");
const answer = (page) => page.getByLabel("Your edges in order");
const vertices = (page) => page.locator(".shown .vertices > g");
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

async function open(page, address) {
  await page.goto(address);
  await status(page).waitFor();
}

async function typeGraph(page, text, names) {
  await page.goto("learn");
  await button(page, "Your graph").click();
  await editor(page).fill(text);
  await expect(vertices(page)).toHaveText(names);
}

test("Undo takes back a dungeon's Reset", async ({ page }) => {
  await open(page, "dungeon/42/10");
  await page.keyboard.type("ib");
  await button(page, "Menu").click();
  await button(page, "Reset").click();
  await expect(status(page)).toContainText("Undo brings back your last try");
  await page.reload();
  await button(page, "Undo").click();
  await expect(page.getByText("Points 20")).toBeVisible();
});

test("Undo takes back a labyrinth's Restart", async ({ page }) => {
  await open(page, "game/42/10/10");
  await pressArrows(page, tileSteps("--seed 42 --size 10x10").slice(0, 5));
  await button(page, "Restart").click();
  await page.reload();
  await button(page, "Undo").click();
  await expect(page.locator(".score")).toHaveText("5 moves");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap on the start dot can be taken back, and a scroll from the line only scrolls", async ({ page }) => {
    await open(page, "maze/77/18/20?algorithm=wilson");
    await pressArrows(page, cellSteps("--seed 77 --size 18x20 --algorithm wilson").slice(0, 48));
    await expect(status(page)).toContainText("48 steps");
    const line = page.locator(".line").first();
    const drawn = await line.getAttribute("d");
    const [start] = await onScreen(page.locator(".traced .maze-picture"), [{ x: 50, y: 50 }]);

    await page.touchscreen.tap(start.x, start.y);
    await expect(line).toHaveAttribute("d", "");
    await page.reload();
    await button(page, "Bring the line back").tap();
    await expect(line).toHaveAttribute("d", drawn);
    await expect(status(page)).toContainText("48 steps");

    await makeRoomToScroll(page);
    await touchDrag(page, [start, { x: start.x, y: start.y - 30 }, { x: start.x, y: start.y - 60 }]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(60);
    await expect(line).toHaveAttribute("d", drawn);
  });
});

test("neither a keystroke in a class link nor a refused file replaces one's own graph", async ({ page }) => {
  await typeGraph(page, "X Y 1\nY Z 2", ["X", "Y", "Z"]);
  await page.locator("input[type=file]").setInputFiles(fileOf("A B 4\nB C five"));
  await expect(page.getByRole("alert")).toContainText("Line 2");
  await open(page, CLASS_LINK);
  await editor(page).press("ControlOrMeta+End");
  await editor(page).press("x");
  await expect(vertices(page)).toHaveText(["P", "Q", "R", "x"]);
  await page.reload();
  await field(page, "Your graphs").selectOption({ label: "X Y 1 · Y Z 2" });
  await expect(editor(page)).toHaveValue("X Y 1\nY Z 2");
  await expect(vertices(page)).toHaveText(["X", "Y", "Z"]);
});

test("the dragged layout and the start outlast the example, a new name and a new edge", async ({ page }) => {
  await typeGraph(page, "A B 1\nB C 2\nC D 3", [..."ABCD"]);
  await field(page, "Start").selectOption("B");
  const from = await centreOf(vertices(page).nth(1));
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x + 40, from.y + 60, { steps: 3 });
  await page.mouse.up();
  await expect(page).toHaveURL(/places=/);
  const places = () => vertices(page).evaluateAll((all) => all.slice(0, 4).map((it) => it.getAttribute("transform")));
  const dragged = await places();

  await button(page, "Example").click();
  await page.reload();
  await button(page, "Your graph").click();
  await expect(vertices(page)).toHaveText([..."ABCD"]);
  await editor(page).fill("A X 1\nX C 2\nC D 3\nD E 4");
  await expect(vertices(page)).toHaveText([..."AXCDE"]);
  await expect(field(page, "Start")).toHaveValue("X");
  expect(await places()).toEqual(dragged);
});

test("a reload straight after an edit keeps it, and the typed answer", async ({ page }) => {
  await typeGraph(page, "X Y 1\nY Z 2", ["X", "Y", "Z"]);
  await answer(page).fill("XY, YZ");
  await expect(page).toHaveURL(/X~Y~Z/);
  // The address waits for a pause in the edits, which now never comes.
  const stopTime = () => page.evaluate(() => {
    const later = setTimeout;
    window.setTimeout = (work, delay) => (delay > 100 ? 0 : later(work, delay));
  });
  await stopTime();
  await editor(page).fill("X Y 1\nY Z 2\nZ W 3");
  await page.reload();
  await expect(vertices(page)).toHaveText([..."XYZW"]);
  await expect(answer(page)).toHaveValue("XY, YZ");

  await page.goto("maze/42/5/5?design=1");
  await field(page, "Width").waitFor();
  await stopTime();
  await field(page, "Width").fill("6");
  await expect(page.locator("h1", { hasText: "6 by 5" })).toBeVisible();
  await page.reload();
  await expect(page).toHaveURL("maze/42/6/5?design=1");
});

test("a reload keeps an edit that a slow device has only just drawn", async ({ page }) => {
  await typeGraph(page, "X Y 1", ["X", "Y"]);
  await expect(page).toHaveURL(/X~Y/);
  // After a slow render, Yew leaves its effects to a timer. The third vertex stops the timers.
  await page.evaluate(() => {
    const later = setTimeout;
    let now = Date.now();
    Date.now = () => (now += 20);
    window.setTimeout = (work, delay) => (document.querySelectorAll(".shown .vertices > g").length === 3 ? 0 : later(work, delay));
  });
  await editor(page).fill("X Y 1\nY Z 2");
  await expect(vertices(page)).toHaveText([..."XYZ"]);
  await page.reload();
  await expect(vertices(page)).toHaveText([..."XYZ"]);
});

test("shape chips keep the seed, and Home tells the shapes apart", async ({ page }) => {
  await open(page, "maze/ava/11/11");
  for (const shape of ["Triangle", "Hexagon", "Square"]) {
    await button(page, "Design").click();
    await button(page, shape).click();
    await expect(button(page, shape)).toHaveAttribute("aria-pressed", "true");
    await expect(field(page, "Seed")).toHaveValue("ava");
    await button(page, "Solve it").click();
    await status(page).waitFor();
    await page.keyboard.type("dsc");
    await expect(status(page)).toContainText("step");
  }
  await expect(page).toHaveURL("maze/ava/11/11");
  await page.goto("");
  await expect(link(page, /^Continue/)).toHaveText([/ava, 11 by 11$/, /hexagons$/, /triangles$/]);
});

test("a lost dungeon and a given-up labyrinth stay on Home", async ({ page }) => {
  await open(page, "dungeon/42/10");
  await page.keyboard.type("gecefib");
  await expect(status(page)).toContainText("too few points left for any new room");
  await open(page, "game/42/4/3");
  await giveUp(page);
  await page.goto("");
  await expect(link(page, /^Continue/)).toHaveText([/Labyrinth 42/, /Dungeon 42/]);
});

test("the browser is asked to keep the saves for a graph or a class, and not for a game", async ({ page }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => Boolean((window.asked = (window.asked ?? 0) + 1))));
  const asked = () => page.evaluate(() => window.asked);
  await open(page, "game/42/4/3");
  await pressArrows(page, ["Down", "Down"]);
  await expect(page.locator(".score")).toHaveText("2 moves");
  expect(await asked()).toBeUndefined();
  await typeGraph(page, "X Y 1", ["X", "Y"]);
  expect(await asked()).toBe(1);
  await page.goto("class/7");
  await page.getByLabel("Names").pressSequentially("Ann");
  expect(await asked()).toBe(1);
});

test("Undo takes back the deletion of a game, a graph and a class", async ({ page }) => {
  async function deleteAndUndo(name, isThere) {
    await button(page, name).click();
    await expect.poll(isThere).toBe(false);
    await expect(page.locator(".deleted")).toContainText("Deleted");
    await expect(button(page, "Undo")).toBeFocused();
    await page.keyboard.press("Enter");
    await expect.poll(isThere).toBe(true);
  }
  await open(page, "game/42/4/3");
  await pressArrows(page, ["Down"]);
  await page.goto("");
  await deleteAndUndo(/^Delete Labyrinth 42/, () => link(page, /^Continue/).isVisible());
  await typeGraph(page, "X Y 1", ["X", "Y"]);
  await deleteAndUndo("Delete this graph", async () => (await editor(page).inputValue()) === "X Y 1");
  await page.goto("class/7#names=Ann");
  await deleteAndUndo("Delete this class", () => link(page, "Ann").isVisible());
});

test("a full storage is announced with a way to export", async ({ page }) => {
  await typeGraph(page, "X Y 1", ["X", "Y"]);
  await page.evaluate(() => (Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); }));
  await editor(page).fill("P Q 2");
  await expect(page.getByRole("alert")).toContainText("storage is full");
  expect((await downloaded(page, "Export")).bytes.toString()).toContain("X Y 1");
});

test.describe("the file of saves", () => {
  async function importFile(page, text) {
    await page.goto("");
    await page.getByText("Export or import your saves").click();
    await field(page, "Import").setInputFiles(fileOf(text));
  }

  test("carries games and graphs to a browser that has others", async ({ page }) => {
    await typeGraph(page, "X Y 1", ["X", "Y"]);
    await open(page, "game/42/4/3");
    await pressArrows(page, ["Down"]);
    await page.goto("");
    await page.getByText("Export or import your saves").click();
    const { name, bytes } = await downloaded(page, "Export");
    expect(name).toMatch(/^primrose-saves-\d{4}-\d\d-\d\d\.json$/);

    await page.evaluate(() => localStorage.clear());
    await open(page, "maze/42/4/3");
    await pressArrows(page, ["Down"]);
    await importFile(page, bytes);
    await expect(page.getByText("Imported 1 game and 1 graph.")).toBeVisible();
    await expect(link(page, /^Continue/)).toHaveText([/Maze 42/, /Labyrinth 42/]);
    await page.goto("learn");
    await button(page, "Your graph").click();
    await expect(editor(page)).toHaveValue("X Y 1");
  });

  test("changes nothing if it is bad", async ({ page }) => {
    const sample = readFileSync(new URL("../cases/backup-1.json", import.meta.url), "utf8");
    await open(page, "game/42/4/3");
    await pressArrows(page, ["Down"]);
    const before = await stored(page);
    for (const [text, why] of [[sample.slice(0, -20), "cut short"], ["A B 4", "not a file that Primrose exported"], [Buffer.alloc(33 << 20), "32 MB"]]) {
      await importFile(page, text);
      await expect(page.getByRole("alert")).toContainText(why);
    }
    expect(await stored(page)).toEqual(before);
  });
});
