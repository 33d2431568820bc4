import { primsDoors, takeDoors, typeRooms, vaultDoors } from "./support/play.js";
import { button, copied, expect, link, stars, test } from "./support/test.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("a daily win stays solved after a retry, is shared without spoilers, and shows in the calendar", async ({ page, server }) => {
  await page.clock.setFixedTime(new Date("2026-02-28T12:00"));
  await page.goto("daily");
  await link(page, "Play the vault").click();
  await typeRooms(page, vaultDoors("--seed 2026-02-28").taken);
  await button(page, "Retry").click();
  await expect(stars(page, 3)).toHaveCount(0);

  await page.clock.setFixedTime(new Date("2026-03-01T12:00"));
  await page.goto("daily");
  await expect(button(page, "Later month")).toBeDisabled();
  await button(page, "Earlier month").click();
  await link(page, "28 February 2026, 3 stars").click();
  await expect(stars(page, 3)).toBeVisible();
  await expect(page.locator(".daily-puzzle h2")).toHaveText(["Vault", "Labyrinth", "Dungeon"]);
  await expect(page.getByRole("region", { name: "Your record" })).toContainText(/Days played1.*Best streak1.*3 stars: 1 puzzle/);
  await expect(button(page, /Share/)).toHaveCount(1);
  const result = ["Primrose, Saturday 28 February 2026", "★★★ Vault", "☆☆☆ Labyrinth", "☆☆☆ Dungeon"];
  expect(await copied(page, "Share")).toEqual([...result, `${server.url}daily/?at=2026-02-28`]);
});

test("the daily page moves on when its tab is opened on a later day", async ({ page }) => {
  await page.clock.setFixedTime(new Date("2026-03-01T12:00"));
  await page.goto("daily");
  await expect(page.getByText("Puzzles for Sunday 1 March 2026")).toBeVisible();
  await page.clock.setFixedTime(new Date("2026-03-02T12:00"));
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
  await expect(page.getByText("Puzzles for Monday 2 March 2026")).toBeVisible();
});

test.describe("in a time zone that changes its clocks", () => {
  test.use({ timezoneId: "Europe/Berlin" });

  test("the daily puzzles follow the local date, and the streak survives a 25-hour day", async ({ page }) => {
    for (const [time, date, streak] of [["2026-10-24T22:10Z", "2026-10-25", "1 day"], ["2026-10-26T22:50Z", "2026-10-26", "2 days"]]) {
      await page.clock.setFixedTime(new Date(time));
      await page.goto("daily");
      await link(page, "Play the dungeon").click();
      await expect(page).toHaveURL(`dungeon/${date}/10`);
      await takeDoors(page, primsDoors(`--seed ${date}`).taken);
      await expect(page.getByText(`Your streak is ${streak}.`)).toBeVisible();
      await link(page, "Back to the daily").click();
      await expect(page.getByText("Your best: no hints.")).toHaveCount(1);
      await expect(page.getByText(`Your streak is ${streak}.`)).toBeVisible();
    }
  });
});
