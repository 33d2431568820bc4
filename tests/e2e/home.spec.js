import { tape } from "./support/tapes.js";
import { PHONE, button, expect, field, link, overflow, status, test } from "./support/test.js";

test.use(PHONE);

test("each tile has a picture, and leads to its page", async ({ page }) => {
  const tiles = [
    ["Today's puzzles", "Puzzles for"], ["Labyrinth", "Labyrinth"], ["From memory", "Labyrinth"], ["Dungeon", "Dungeon"], ["Vault", "Vault"],
    ["Solve a maze", "Maze"], ["Print worksheets", "Worksheets"], ["Make a name maze", "Maze"], ["Make a puzzle book", "Puzzle book"],
    ["Step through Prim", "Prim, step by step"], ["Set a class", "Set a class"],
  ];
  await page.goto("");
  await expect(link(page, "Print worksheets")).toBeInViewport();
  for (const [name, heading] of tiles) {
    await expect(link(page, name).locator("img")).not.toHaveJSProperty("naturalWidth", 0);
    await link(page, name).click();
    await expect(page.locator(".home")).toHaveCount(0);
    await expect(page.locator("main h1")).toContainText(heading);
    await page.goBack();
  }
});

test("a vault of another size is in the dungeon's fold, and takes its seed", async ({ page }) => {
  await page.goto("");
  await page.getByText("A seed, or a vault of another size").click();
  await field(page, "Dungeon seed").fill("42");
  await link(page, "Large vault").click();
  await expect(page).toHaveURL("vault/42/20");
});

test("Back keeps what was typed, also after a reload of the game", async ({ page }) => {
  const typed = Object.entries({ Width: "5", Height: "7", Seed: "Mia", Rooms: "12" });
  await page.goto("");
  for (const [name, value] of typed) await field(page, name).fill(value);
  for (const reloads of [false, true]) {
    await button(page, "Create a 5 by 7 labyrinth").click();
    await expect(status(page)).toContainText("Find the exit");
    if (reloads) await page.reload();
    await page.goBack();
    for (const [name, value] of typed) await expect(field(page, name)).toHaveValue(value);
  }
});

test("many unfinished games take one row, and the last can be reached", async ({ page }) => {
  const HINT = 9;
  const addresses = Array.from({ length: 12 }, (_, seed) => `/game/${seed}/4/3`);
  const saves = addresses.map((address, order) => [`primrose:/primrose/:game:${address}`, `1|${order}|playing|${tape(address, [HINT])}`]);
  await page.addInitScript((saves) => saves.forEach((save) => localStorage.setItem(...save)), saves);
  await page.goto("");
  const games = link(page, /^Continue/);
  await expect(games).toHaveCount(12);
  const tops = await games.evaluateAll((all) => all.map((it) => it.getBoundingClientRect().top));
  expect(new Set(tops).size).toBe(1);
  expect((await overflow(page)).x).toBe(0);
  await games.last().click();
  await expect(page.locator(".score")).toHaveText("0 moves, 1 hint");
});

test("the foot links to the licences, and to the manual and the source where the deployment knows them", async ({ page }) => {
  const foot = page.locator(".about a");
  const deploy = (manual, source) =>
    page.route("**/primrose/", async (route) => {
      const html = await (await route.fetch()).text();
      const body = html.replace(/data-source="[^"]*" data-manual="[^"]*"/, `data-source="${source}" data-manual="${manual}"`);
      await route.fulfill({ body, contentType: "text/html" });
    });

  await deploy("", "");
  await page.goto("");
  await expect(foot).toHaveText(["Licences"]);
  await foot.click();
  await expect(page.locator("body")).toContainText("The Primrose contributors");

  await deploy("https://example.org/manual", "https://example.org/source");
  await page.goto("");
  await expect(foot).toHaveText(["Manual", "Source", "Licences"]);
  await expect(link(page, "Manual")).toHaveAttribute("href", "https://example.org/manual");
  await expect(link(page, "Source")).toHaveAttribute("href", "https://example.org/source");
});
