// The labyrinth with keys, gates, gems and a lantern.
import { pressArrows, tileSteps } from "./support/play.js";
import { PHONE, button, expect, field, link, overflow, status, test } from "./support/test.js";

const KEYED = "game/42/6/6?keys=2&gems=3&lantern=1";
const pouch = (page) => page.getByRole("list", { name: "What you carry" });

/** Asks for a hint, and gives the ways that it names: `Hint: down 2, right 4`. */
async function hintedWays(page, ask) {
  await ask();
  await expect(status(page)).toContainText("Hint:");
  const legs = (await status(page).textContent()).matchAll(/(up|right|down|left) (\d)/g);
  return [...legs].flatMap(([, way, tiles]) => Array(Number(tiles)).fill(way[0].toUpperCase() + way.slice(1)));
}

async function winByHints(page, ask, step) {
  while (await button(page, "Hint").isVisible()) {
    for (const way of await hintedWays(page, ask)) await step(way);
    await expect(status(page)).not.toContainText("Hint:");
  }
  await expect(status(page)).toContainText("You found the exit");
  await expect(page.getByText("You left 3 gems behind. Can you find them all?")).toBeVisible();
  await expect(page.getByText(/shortest way (takes|there is)/)).toBeVisible();
}

test("Home's form adds keys, gems and a lantern", async ({ page }) => {
  await page.goto("");
  await page.getByText("Keys, gems, loops and more").click();
  for (const [name, value] of Object.entries({ Width: "6", Height: "6", Seed: "42", Keys: "2", Gems: "3" })) await field(page, name).fill(value);
  await field(page, "Lantern").check();
  await button(page, "Create a 6 by 6 labyrinth").click();
  await expect(page).toHaveURL(KEYED);
  await expect(status(page)).toContainText("Find 2 keys and 3 gems, then the exit.");
});

test("a gate stops the way out; hints lead by keyboard to each key, across a reload", async ({ page }) => {
  await page.goto(KEYED);
  await expect(pouch(page)).toContainText("The red circle key: not found");
  for (const way of tileSteps("--seed 42 --size 6x6")) {
    await pressArrows(page, [way]);
    if ((await status(page).textContent()).includes("You need")) break;
  }
  await expect(status(page)).toContainText("You need the red circle key.");
  await page.reload();
  await expect(page.locator(".score")).not.toContainText(/^0 moves/);
  await winByHints(page, () => page.keyboard.press("h"), (way) => pressArrows(page, [way]));
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a labyrinth with keys fits the screen and is won by touch", async ({ page }) => {
    await page.goto(KEYED);
    await expect(pouch(page)).toBeVisible();
    expect(await overflow(page)).toEqual({ x: 0, y: 0 });
    await winByHints(page, () => button(page, "Hint").tap(), (way) => button(page, way).tap());
    await expect(link(page, "New maze")).toBeInViewport({ ratio: 1 });
  });
});
