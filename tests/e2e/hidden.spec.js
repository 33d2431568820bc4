// Mazes whose route fills a picture.
import { downloadedFromMenu } from "./support/files.js";
import { readPdf } from "./support/pdf.js";
import { cellSteps, pressArrows, routePoints } from "./support/play.js";
import { PHONE, button, copied, expect, field, link, onScreen, stars, status, test, touchDrag } from "./support/test.js";

const HEART = "maze/42/8/8?outline=heart&reveal=1";
const HEART_OPTIONS = "--seed 42 --size 8x8 --outline heart --reveal";
const picture = (page) => page.locator("main .maze-picture");

test.use({ ...PHONE, permissions: ["clipboard-read", "clipboard-write"] });

/** Neither the page nor anything that it gives out has the secret in it. */
async function expectToKeep(page, secret) {
  await expect(page.locator("main h1")).toContainText("Hidden picture");
  await expect(status(page)).toContainText("Drag from");
  await expect(page).not.toHaveURL(secret);
  await expect(page).not.toHaveTitle(secret);
  expect(await page.locator("body").ariaSnapshot()).not.toMatch(secret);
  for (const kind of ["SVG", "JSON", "Tiled map", "Download PDF"]) {
    const { name, bytes } = await downloadedFromMenu(page, kind);
    expect(name).toMatch(/^maze-\d+-\d+x\d+-hidden\.\w+$/);
    expect(kind === "Download PDF" ? readPdf(bytes).text(1) : bytes.toString()).not.toMatch(secret);
  }
}

test("a name is hidden straight from Home, and nothing that its solver gets names it", async ({ page, friend }) => {
  await page.goto("");
  await link(page, "Hide a name in a maze").tap();
  await expect(field(page, "Name or word")).toBeFocused();
  await page.keyboard.type("Edward");
  await expect(page).toHaveURL(/text=Edward/);
  await expect(page.getByText("Only you see the picture")).toBeVisible();
  const shared = await copied(page, "Share");
  expect(shared.join("\n")).not.toMatch(/edward/i);

  await button(page, "Solve it").tap();
  await expectToKeep(page, /edward/i);
  await friend.goto(shared.at(-1));
  await expectToKeep(friend, /edward/i);
});

test("the address bar of a solver drops the figure that a link named", async ({ page }) => {
  await page.goto(HEART);
  await expect(page).toHaveURL(/8\/8\?mask=[^&]+&reveal=1$/);
});

test("a hidden figure is not named to its solver, nor among the games to continue", async ({ page }) => {
  await page.goto(`${HEART}&design=1`);
  await button(page, "Solve it").tap();
  await expectToKeep(page, /heart/i);
  expect((await copied(page, "Share")).join("\n")).not.toMatch(/heart/i);
  await page.keyboard.press("ArrowDown");
  await expect(status(page)).toContainText("1 step");
  await page.goto("");
  await expect(link(page, /^Continue/)).toContainText("a hidden picture");
  expect(await link(page, /^Continue/).ariaSnapshot()).not.toMatch(/heart/i);
});

test("its maker hands it to a solver, whose finger fills the picture with a thick line", async ({ page }) => {
  await page.goto(`${HEART}&design=1`);
  await button(page, "Solve it").tap();
  await status(page).waitFor();
  await touchDrag(page, await onScreen(picture(page), routePoints(HEART_OPTIONS)));
  await expect(status(page)).toContainText("the shortest route!");
  await expect(stars(page, 3)).toBeVisible();
  const thickness = await page.locator(".line.solved").evaluate((line) => parseFloat(getComputedStyle(line).strokeWidth));
  expect(thickness, "per cent of a cell").toBeGreaterThan(70);
});

test("a solver who looks at the design has seen the answer", async ({ page }) => {
  await page.goto(HEART);
  await button(page, "Design").tap();
  await button(page, "Show the picture").tap();
  await expect(page.getByText("Only you see the picture")).toBeVisible();
  await button(page, "Solve it").tap();
  await status(page).waitFor();
  await pressArrows(page, cellSteps(HEART_OPTIONS));
  await expect(page.getByText("You had seen the answer, so this win earns one star.")).toBeVisible();
});

test("a solver who looks at the design and reloads it has seen the answer too", async ({ page }) => {
  await page.goto(HEART);
  await button(page, "Design").tap();
  await button(page, "Show the picture").tap();
  await expect(page).toHaveURL(/design=1/);
  await page.reload();
  await button(page, "Solve it").tap();
  await status(page).waitFor();
  await pressArrows(page, cellSteps(HEART_OPTIONS));
  await expect(page.getByText("You had seen the answer, so this win earns one star.")).toBeVisible();
});
