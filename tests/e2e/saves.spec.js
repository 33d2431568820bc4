import { readFileSync } from "node:fs";

import { cellSteps, pressArrows, primsDoors, takeDoors, tileSteps } from "./support/play.js";
import { button, expect, field, link, status, test } from "./support/test.js";

const PREFIX = "primrose:/primrose/:";
const moves = (page) => page.locator(".score");
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

async function store(page, values) {
  await page.goto("");
  const entries = Object.entries(values).map(([key, value]) => [PREFIX + key, value]);
  await page.evaluate((entries) => entries.forEach((entry) => localStorage.setItem(...entry)), entries);
}

async function play(page, address, ways) {
  await page.goto(address);
  await status(page).waitFor();
  await pressArrows(page, ways);
}

test("all three games resume with undo intact, and Home lists them", async ({ page }) => {
  await play(page, "game/42/4/3", ["Down", "Down", "Right"]);
  await page.reload();
  await expect(moves(page)).toHaveText("3 moves");
  await button(page, "Undo").click();
  await expect(moves(page)).toHaveText("2 moves");

  await page.goto("dungeon/42/10");
  await takeDoors(page, primsDoors("--seed 42").taken.slice(0, 2));
  await play(page, "maze/42/4/3?scale=9", ["Down", "Right"]);
  await expect(status(page)).toContainText("2 steps");

  await page.goto("");
  await expect(link(page, /^Continue/)).toHaveText([/Maze 42/, /Dungeon 42/, /Labyrinth 42/]);
  await link(page, /Maze 42/).click();
  await expect(status(page)).toContainText("2 steps");
  await page.goto("dungeon/42/10");
  await button(page, "Undo").click();
  await expect(page.getByText("Points 21")).toBeVisible();
});

test("the sample of format 1 opens, with its preferences, best result and typed graph", async ({ page }) => {
  await store(page, JSON.parse(readFileSync(new URL("../cases/saves-1.json", import.meta.url))));
  await play(page, "game/42/4/3", []);
  await expect(moves(page)).toHaveText("5 moves, 1 hint");
  await expect(page.locator(".map")).toHaveCount(0);
  await page.keyboard.press("Shift+ArrowRight");
  await page.keyboard.press("Shift+ArrowRight");
  await expect(page.getByText("Your best here: 12 moves")).toBeVisible();
  await page.goto("learn");
  await button(page, "Your graph").click();
  await expect(field(page, "Edges, a table or code")).toHaveValue("AB=4, BC=4, AC=7");
  await expect(field(page, "Decimal mark")).toHaveValue("point");
});

for (const [save, reason] of [["1|5|playing|UA.00000000", "is damaged"], ["1|5|playing|t.e252514c", "is damaged"], ["2|future", "newer"]]) {
  test(`the save ${save} is kept and harms no other`, async ({ page }) => {
    await store(page, { "game:/game/42/4/3": save });
    await play(page, "game/42/4/3", ["Down"]);
    await expect(page.getByRole("alert")).toContainText(reason);
    await expect(moves(page)).toHaveText("1 move");
    await play(page, "maze/42/4/3", ["Down"]);
    await page.reload();
    await expect(status(page)).toContainText("1 step");
    const isNewer = reason === "newer";
    expect((await stored(page))[`${PREFIX}${isNewer ? "" : "damaged:"}game:/game/42/4/3`]).toBe(save);
    await play(page, "game/42/4/3", []);
    await expect(moves(page)).toHaveText(isNewer ? "0 moves" : "1 move");
  });
}

const FAULTS = {
  blocked: () => Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("", "SecurityError"); } }),
  full: () => {
    for (let size = 1 << 22; size > 0; size >>= 1) {
      try {
        localStorage.setItem(`other ${size}`, "x".repeat(size));
      } catch {
        // Try a smaller piece.
      }
    }
  },
};

for (const [fault, cause] of Object.entries(FAULTS)) {
  test(`with storage ${fault}, the game plays on and says so once`, async ({ page }) => {
    await page.addInitScript(cause);
    const [first, ...rest] = tileSteps("--seed 42 --size 4x3");
    await play(page, "game/42/4/3", [first]);
    await expect(page.getByRole("alert")).toContainText("cannot save");
    await button(page, "OK").click();
    await pressArrows(page, rest);
    await expect(status(page)).toContainText("You found the exit");
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

test("two tabs keep both their games, and share one that both have open", async ({ page, context }) => {
  const other = await context.newPage();
  await play(page, "game/42/4/3", ["Down"]);
  await play(other, "maze/42/4/3", cellSteps("--seed 42 --size 4x3").slice(0, 1));
  await play(other, "game/42/4/3", ["Down"]);
  await expect(moves(page)).toHaveText("2 moves");
  await pressArrows(page, ["Right"]);
  await expect(moves(other)).toHaveText("3 moves");
  await page.goto("");
  await expect(link(page, /^Continue/)).toHaveCount(2);
});

test("two deployments on one origin do not share saves", async ({ page, server, copyOfSite }) => {
  server.sites["/other/"] = copyOfSite("/other/");
  await play(page, "game/42/4/3", ["Down"]);
  await expect(moves(page)).toHaveText("1 move");
  await play(page, "/other/game/42/4/3", []);
  await expect(moves(page)).toHaveText("0 moves");
});

test("Undo takes back the restart of a long game", async ({ page }) => {
  await play(page, "game/42/10/10", tileSteps("--seed 42 --size 10x10").slice(0, 20));
  await button(page, "Restart").dblclick();
  await expect(moves(page)).toHaveText("0 moves");
  await button(page, "Undo").click();
  await expect(moves(page)).toHaveText("20 moves");
  await page.reload();
  await button(page, "Undo").click();
  await expect(moves(page)).toHaveText("19 moves");
});
