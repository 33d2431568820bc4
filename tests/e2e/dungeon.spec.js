// Dungeon 42 starts in H with 24 points. Its doors include H–I 3, H–A 4, I–B 1, B–A 1 and I–E 4.
import { primsDoors, takeDoors } from "./support/play.js";
import { PHONE, button, expect, field, link, overflow, stars, status, test } from "./support/test.js";

const door = (page, to) => button(page, new RegExp(`^Door to ${to},`));
const room = (page, name) => page.getByRole("region", { name: `Room ${name}` });

async function walk(page, rooms) {
  for (const name of rooms) {
    await door(page, name).click();
    await expect(room(page, name)).toBeVisible();
  }
}

async function choose(page, item) {
  await button(page, "Menu").click();
  await button(page, item).click();
}

test("a dungeon opened from Home is won by Prim's rule with nothing left", async ({ page }) => {
  const { budget, taken } = primsDoors("--seed 42 --rooms 12");
  await page.goto("");
  await page.getByRole("slider", { name: "Rooms" }).fill("12");
  await page.getByText("A seed, or a vault of another size").click();
  await field(page, "Dungeon seed").fill("42");
  await button(page, "Enter the dungeon").click();
  await expect(page.getByText(`Points ${budget}`)).toBeVisible();
  await expect(page.getByText("Visit every room to collect its orb.")).toBeVisible();
  const liveRegion = await status(page).elementHandle();
  await takeDoors(page, taken);
  // A screen reader announces only changes to a region that was already there.
  expect(await liveRegion.textContent()).toContain("You collected every orb");

  for (const text of ["You collected every orb", "Points 0", "Rooms 12 / 12", "took the cheapest door every time"]) {
    await expect(page.getByText(text)).toBeVisible();
  }
  await expect(page.locator(".verdicts li")).toHaveCount(11);
  await link(page, "Next dungeon").click();
  await expect(page.getByText("Rooms 1 / 12")).toBeVisible();
  await expect(page.getByText("Visit every room to collect its orb.")).toHaveCount(0);
});

test("every arrival is animated, and takes the focus off the door", async ({ page }) => {
  await page.goto("dungeon/42/10");
  for (const name of "IBA") {
    await page.evaluate(() => {
      window.played = new Set();
      // An animation has two names, which take turns.
      document.body.onanimationstart = ({ animationName }) => window.played.add(animationName.replace(/-[01]$/, ""));
    });
    await door(page, name).press("Enter");
    await expect(room(page, name)).toBeFocused();
    await expect.poll(() => page.evaluate(() => [...window.played])).toEqual(expect.arrayContaining(["pass-through", "collect"]));
  }
});

test("a fatal door is explained at once, and one press rewinds", async ({ page }) => {
  await page.goto("dungeon/42/10");
  await walk(page, "IE");
  await expect(status(page)).toContainText("That door cost too much. I–B was only 1. To win, press Rewind.");
  await expect(page.locator(".edges .better")).toHaveCount(1);
  await walk(page, "F");
  await button(page, "Rewind").click();
  await expect(room(page, "I")).toBeVisible();
  await expect(page.getByText("Points 21")).toBeVisible();
});

test("a double click pays for one door", async ({ page }) => {
  await page.goto("dungeon/42/10");
  await door(page, "A").dblclick({ delay: 40 });
  await expect(page.getByText("Rooms 2 / 10")).toBeVisible();
  await expect(room(page, "A")).toBeVisible();
  await expect(room(page, "A").locator(".door:hover"), "a door under the second click").toHaveCount(1);
});

test("mistakes can wait for the end; a lost game says so, and rewinds", async ({ page }) => {
  await page.goto("dungeon/42/10");
  await button(page, "Menu").click();
  await field(page, "Tell me of mistakes at once").uncheck();
  await page.keyboard.press("Escape");
  await walk(page, "GEC");
  await expect(page.getByText(/cost too much|Rewind/)).toHaveCount(0);
  await door(page, "E").click();
  await door(page, "D").click();
  await expect(page.getByRole("alert")).toHaveText("The door to D costs 8, and you have only 6.");
  await expect(room(page, "E")).toBeVisible();
  await walk(page, "FI");
  await walk(page, "B");
  await expect(status(page)).toContainText("too few points left for any new room");
  await expect(page.getByText("Door G–E cost too much.")).toBeVisible();
  await button(page, "Rewind").click();
  await expect(page.getByText("Points 20")).toBeVisible();
});

test("a lost game keeps its answer until asked, so a perfect retry earns three stars", async ({ page }) => {
  const answer = page.getByLabel("The whole dungeon");
  await page.goto("dungeon/42/10");
  await status(page).waitFor();
  await page.keyboard.type("gecefib");
  await expect(button(page, "Show the answer")).toBeVisible();
  await expect(answer.or(page.locator(".verdicts"))).toHaveCount(0);
  await button(page, "Retry").click();
  await takeDoors(page, primsDoors("--seed 42").taken);
  await expect(stars(page, 3)).toBeVisible();
  await expect(answer).toBeVisible();
});

test("Undo refunds, Previous room does not, Reset starts again, and the menu leads home", async ({ page }) => {
  await page.goto("dungeon/42/10");
  await walk(page, "IB");
  await expect(door(page, "I")).toHaveAccessibleName("Door to I, cost 1, open and free, orb taken");
  await button(page, "Undo").click();
  await expect(page.getByText("Points 21")).toBeVisible();
  await choose(page, "Previous room");
  await expect(room(page, "H")).toBeVisible();
  await expect(page.getByText("Points 21")).toBeVisible();
  await choose(page, "How to play");
  await button(page, "Got it").click();
  await choose(page, "Reset");
  await expect(page.getByText("Points 24")).toBeVisible();
  await button(page, "Menu").click();
  await expect(button(page, "Previous room")).toBeDisabled();
  await button(page, "Back to menu").click();
  await expect(button(page, "Enter the dungeon")).toBeVisible();
});

test("hints name the rule and then the door; undiscovered doors stay hidden", async ({ page }) => {
  await page.goto("dungeon/42/10");
  await expect(page.locator(".edges path")).toHaveCount(3);
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("cheapest door to a new room");
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("from H to I");
  await button(page, /^From H to I/).click();
  await expect(page.locator(".door-list button")).toHaveText(["H to A cost 4", "H to G cost 4", "I to B cost 1", "I to E cost 4", "I to F cost 3", "I to J cost 2"]);
});

test("a room count out of range is explained", async ({ page }) => {
  await page.goto("dungeon/42/26");
  await expect(page.getByRole("alert")).toContainText("from 5 to 25, not “26”");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a room with eight doors fits, and each is big enough to tap", async ({ page }) => {
    await page.goto("dungeon/1015/25");
    await expect(door(page, ".")).toHaveCount(8);
    for (const each of await door(page, ".").all()) {
      const { width, height } = await each.boundingBox();
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    }
    expect(await overflow(page)).toEqual({ x: 0, y: 0 });
  });
});
