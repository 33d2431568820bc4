import { pressArrows, vaultDoors } from "./support/play.js";
import { button, expect, status, test } from "./support/test.js";

const SILENCE = { contexts: 0, notes: 0, vibrations: 0 };
const heard = (page) => page.evaluate(() => window.heard);

/** Runs in the page, and counts what would be heard and felt. */
function listen(silence) {
  window.heard = silence;
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.heard.contexts++;
    }
    createOscillator() {
      window.heard.notes++;
      return super.createOscillator();
    }
  };
  navigator.vibrate = () => Boolean(++window.heard.vibrations);

  // Chromium counts each of Playwright's looks at the page as a gesture.
  let hasBeenActive = false;
  for (const type of ["keydown", "pointerdown"]) addEventListener(type, (event) => (hasBeenActive ||= event.isTrusted), true);
  Object.defineProperty(UserActivation.prototype, "hasBeenActive", { get: () => hasBeenActive });
}

async function open(page, address) {
  await page.goto(address);
  await status(page).waitFor();
}

test.beforeEach(({ page }) => page.addInitScript(listen, SILENCE));

test("a step sounds and a wall vibrates, but nothing does before a gesture or on resuming", async ({ page }) => {
  await open(page, "game/42/4/3");
  await page.locator("body").dispatchEvent("keydown", { key: "ArrowDown" });
  await expect(page.locator(".score")).toHaveText("1 move");
  expect(await heard(page)).toEqual(SILENCE);

  await pressArrows(page, ["Down"]);
  await expect.poll(() => heard(page)).toEqual({ contexts: 1, notes: 1, vibrations: 0 });
  await pressArrows(page, ["Left"]);
  await expect.poll(() => heard(page)).toEqual({ contexts: 1, notes: 3, vibrations: 1 });

  await page.goto("");
  await page.getByRole("link", { name: /^Continue/ }).click();
  await expect(page.locator(".score")).toHaveText("2 moves");
  expect(await heard(page)).toEqual(SILENCE);
});

test("Mute is one tap, and is remembered in every game", async ({ page }) => {
  await open(page, "game/42/4/3");
  await button(page, "Mute").click();
  for (const [address, key] of [["game/42/4/3", "s"], ["vault/42/12", vaultDoors("--seed 42").taken[0].to], ["maze/42/4/3", "s"], ["dungeon/42/10", "i"]]) {
    await open(page, address);
    await expect(button(page, "Mute")).toHaveAttribute("aria-pressed", "true");
    const before = await status(page).textContent();
    await page.keyboard.press(key);
    await expect(status(page)).not.toHaveText(before);
    expect(await heard(page)).toEqual(SILENCE);
  }
  await button(page, "Mute").click();
  await page.keyboard.press("b");
  await expect.poll(async () => (await heard(page)).notes).toBeGreaterThan(0);
});

test("a lesson's dungeon is silent", async ({ page }) => {
  await open(page, "learn/dungeon?edges=0_1_2~1_2_3&vertices=A~B~C");
  await expect(button(page, "Mute")).toHaveCount(0);
  await page.keyboard.type("bc");
  await expect(status(page)).toContainText("You collected every orb");
  expect(await heard(page)).toEqual(SILENCE);
});
