import { typeRooms, vaultDoor, vaultDoors } from "./support/play.js";
import { PHONE, button, expect, field, link, overflow, replayOfEnding, stars, status, test } from "./support/test.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const vault = (rooms = 12) => vaultDoors(`--seed 42 --rooms ${rooms}`);
const points = (page, left) => page.getByText(`Points ${left}`, { exact: true });

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const rooms of [8, 12, 20]) {
    test(`a vault of ${rooms} rooms is won by touch, and all of it fits the screen`, async ({ page }) => {
      const { budget, doors, taken } = vault(rooms);
      await page.goto(`vault/42/${rooms}`);
      await expect(points(page, budget)).toBeVisible();
      await expect(button(page, /^Door /)).toHaveCount(doors.length);
      expect(await overflow(page)).toEqual({ x: 0, y: 0 });

      const { width } = await vaultDoor(page, taken[0]).boundingBox();
      for (const door of taken) {
        await vaultDoor(page, door).tap();
        if (width < 44) await vaultDoor(page, door).tap();
      }
      await expect(status(page)).toContainText("You collected every orb");
      await expect(page.getByText(new RegExp(`saved you \\d+: you paid ${budget},`))).toBeVisible();
      await expect(stars(page, 3)).toBeInViewport();
      await expect(link(page, "Next vault")).toBeInViewport({ ratio: 1 });
    });
  }

  test("at 320 px, a large vault's door takes two taps, or one key", async ({ page }) => {
    const { budget, doors, start, taken: [first, second] } = vault(20);
    const [from, to, cost] = doors.find((door) => door.includes(start) && !door.includes(first.to));
    await page.setViewportSize({ width: 320, height: 568 });
    await page.goto("vault/42/20");
    for (const door of [{ from, to, cost }, first]) {
      await vaultDoor(page, door).tap();
      await expect(vaultDoor(page, door)).toHaveClass(/aimed/);
      await expect(page.getByRole("alert")).toHaveText(`Tap again to pay ${door.cost}`);
      await expect(points(page, budget)).toBeVisible();
    }
    await vaultDoor(page, first).tap();
    await expect(points(page, budget - first.cost)).toBeVisible();
    await expect(page.getByRole("alert")).toHaveCount(0);
    await vaultDoor(page, second).press("Enter");
    await expect(points(page, budget - first.cost - second.cost)).toBeVisible();
  });
});

test("a vault is won by keyboard across a reload, and leads to a harder one", async ({ page }) => {
  const { budget, taken } = vault();
  await page.goto("vault/42");
  await expect(page).toHaveURL("vault/42/12");
  await vaultDoor(page, taken[0]).press("Enter");
  await page.reload();
  await expect(points(page, budget - taken[0].cost)).toBeVisible();
  await page.keyboard.press("Backspace");
  await expect(points(page, budget)).toBeVisible();

  await typeRooms(page, taken);
  await expect(status(page)).toContainText("You collected every orb");
  await expect(stars(page, 2)).toBeVisible();
  await link(page, "Harder").click();
  await expect(page).toHaveURL(/vault\/\d+\/14$/);
});

test("hints go from a nudge to a short cut to a door", async ({ page }) => {
  const { empty, taken } = vault();
  const shortCuts = taken.map(({ to }) => to).filter((room) => empty.includes(room));
  await page.goto("vault/42/12");
  for (const words of [`you still need ${shortCuts.length} empty room`, new RegExp(`room [${shortCuts.join("")}]\\b`), "take the door from"]) {
    await button(page, "Hint").click();
    await expect(status(page)).toContainText(words);
  }
});

test("a door into a decoy is fatal, and Rewind takes it back", async ({ page }) => {
  const { doors, empty, start, taken } = vault();
  const isDecoy = (room) => empty.includes(room) && taken.every(({ to }) => to !== room);
  const decoyBeside = (room) => doors.map(([a, b]) => ({ [a]: b, [b]: a })[room]).find(isDecoy);
  const rooms = [start, ...taken.map(({ to }) => to)];
  const safe = rooms.findIndex(decoyBeside);
  await page.goto("vault/42/12");
  await typeRooms(page, [...taken.slice(0, safe), { to: decoyBeside(rooms[safe]) }]);
  await expect(status(page)).toContainText("is not a short cut. To win, press Rewind.");
  await button(page, "Rewind").click();
  await typeRooms(page, taken.slice(safe));
  await expect(status(page)).toContainText("You collected every orb");
});

test("a vault's replay can be stepped through", async ({ page }) => {
  const { budget, taken } = vault();
  await page.goto("vault/42/12");
  await typeRooms(page, taken);
  await page.goto(await replayOfEnding(page));
  await field(page, "Step").fill("1");
  await expect(points(page, budget - taken[0].cost)).toBeVisible();
  await field(page, "Step").press("End");
  await expect(status(page)).toContainText("You collected every orb");
});
