// Outlines, loops, ends and look, from the page.
import AxeBuilder from "@axe-core/playwright";
import { PNG } from "pngjs";

import { downloaded, printedPages } from "./support/files.js";
import { tileSteps } from "./support/play.js";
import { PHONE, button, command, commandJson, expect, field, link, onScreen, overflow, status, test, touchDrag } from "./support/test.js";

const picture = (page) => page.locator(".shown svg.maze-picture").first();
const walls = (page) => picture(page).locator(".walls").first();
const unfoldStages = (page) => page.getByText("Start, finish and loops").click();
const places = (maze, cells) => cells.map((cell) => ({ x: 100 * maze.centres[cell][0], y: 100 * maze.centres[cell][1] }));
const expectAccessible = async (page) => expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

function png(width, height, isDark) {
  const image = new PNG({ width, height });
  for (let pixel = 0; pixel < width * height; pixel++) {
    image.data.fill(isDark(pixel % width, Math.floor(pixel / width)) ? 0 : 255, 4 * pixel, 4 * pixel + 3);
    image.data[4 * pixel + 3] = 255;
  }
  return PNG.sync.write(image, { colorType: 0, filterType: 0 });
}

const TWO_BLOCKS_AND_A_SPECK = png(300, 200, (x, y) => (y < 100 && (x < 120 || x > 180)) || (x < 9 && y > 190));
const open = (page, buffer) => page.locator("input[type=file]").setInputFiles({ name: "mine.png", mimeType: "image/png", buffer });

test("every stage reaches the link, and the download equals the command's", async ({ page }) => {
  await page.goto("maze/42/25/25?shape=hexagon");
  await button(page, "Cat").click();
  await unfoldStages(page);
  await button(page, "Mouse and cheese").click();
  await button(page, "Longest route").click();
  await field(page, "Loops").fill("30");
  await field(page, "Wall thickness").fill("20");
  await expect(page).toHaveURL(/25\/25\?shape=hexagon&outline=cat&loops=30&ends=longest&marks=mouse&wall=20$/);
  await expectAccessible(page);
  const flags = "--seed 42 --size 25x25 --shape hexagon --outline cat --loops 30 --ends longest --marks mouse --wall 20";
  expect((await downloaded(page, "SVG")).bytes.toString()).toBe(command(`maze ${flags} --format svg`));
});

test("a name's link holds its cells, and makes worksheets", async ({ page }) => {
  await page.goto("maze/42/20/25");
  await button(page, "A name").click();
  await page.keyboard.type("Mia");
  await expect(page.getByText("Joined 4 parts with 3 bridges.")).toBeVisible();
  await expect(page).toHaveURL(/mask=.*&text=Mia$/);
  await expectAccessible(page);
  const drawn = await walls(page).getAttribute("d");

  await field(page, "Name or word").fill("Maximiliana Jane");
  await expect(page.getByRole("alert")).toContainText("15 letters, and the most is 12");
  await expect(button(page, "Print")).toBeDisabled();

  await page.addInitScript(() => (CanvasRenderingContext2D.prototype.fillText = () => {}));
  await page.goto(page.url().replace("&text=Mia", ""));
  await expect(walls(page)).toHaveAttribute("d", drawn);
  expect(await printedPages(page, "A4")).toHaveLength(1);
  await link(page, "Make worksheets").click();
  await expect(button(page, "Your outline")).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator(".sheet")).toHaveCount(12);
});

test("a picture is mended, inverted and pasted, and a bad one changes nothing", async ({ page }) => {
  await page.goto("maze/42/20/25");
  await button(page, "Your picture").click();
  await open(page, TWO_BLOCKS_AND_A_SPECK);
  await expect(page.getByText("Joined 2 parts with 1 bridge, and dropped 1 speck.")).toBeVisible();
  await expectAccessible(page);
  const drawn = await walls(page).getAttribute("d");

  const vast = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="8000" height="7000"/>');
  await page.locator("input[type=file]").setInputFiles({ name: "vast.svg", mimeType: "image/svg+xml", buffer: vast });
  await expect(page.getByRole("alert")).toContainText("over 50 megapixels");
  for (const [file, cause] of [[png(9, 9, () => false), "blank"], [Buffer.from("words"), "not a picture"], [Buffer.alloc(21 << 20), "over 20 MB"]]) {
    await open(page, file);
    await expect(page.getByRole("alert")).toContainText(cause);
    await expect(walls(page)).toHaveAttribute("d", drawn);
  }
  await field(page, "Invert").check();
  await expect(walls(page)).not.toHaveAttribute("d", drawn);

  await button(page, "Star").click();
  await page.evaluate((bytes) => {
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File([new Uint8Array(bytes)], "image.png", { type: "image/png" }));
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, [...TWO_BLOCKS_AND_A_SPECK]);
  await expect(walls(page)).toHaveAttribute("d", drawn);
});

test("cells are painted and ends are picked by keyboard", async ({ page }) => {
  await page.goto("maze/42/20/25");
  await button(page, "Paint cells").click();
  await expect(page.getByRole("application")).toBeFocused();
  await expectAccessible(page);
  for (const key of ["Space", "Shift+ArrowRight", "Shift+ArrowRight"]) await page.keyboard.press(key);
  await button(page, "Done").click();

  await unfoldStages(page);
  await button(page, "Pick two cells").click();
  await expect(page.getByRole("application")).toBeFocused();
  for (const key of ["Enter", "ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(page).toHaveURL(/mask=.*&ends=0-2$/);
});

test("a labyrinth with loops is won by the command's solution, which is the shortest way", async ({ page }) => {
  await page.goto("game/42/8/8?loops=60");
  await status(page).waitFor();
  for (const way of tileSteps("--seed 42 --size 8x8 --loops 60")) await button(page, new RegExp(`^${way}`)).click();
  await expect(page.getByText("That is the shortest way there is!")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a heart with loops is solved by finger", async ({ page }) => {
    await page.goto("maze/7/13/13?outline=heart&loops=50&marks=bee");
    await walls(page).waitFor();
    expect((await overflow(page)).x).toBe(0);
    const maze = commandJson("maze --seed 7 --size 13x13 --outline heart --loops 50");
    await touchDrag(page, await onScreen(picture(page), places(maze, maze.solution)));
    await expect(status(page)).toContainText(`Solved in ${maze.solution.length - 1} steps, the shortest route!`);
  });

  test("an outline is touched up, and Undo takes a stroke back", async ({ page }) => {
    await page.goto("maze/7/25/25?outline=heart");
    const heart = await walls(page).getAttribute("d");
    await button(page, "Paint cells").tap();
    await button(page, "Erase").tap();
    const across = await onScreen(picture(page), [{ x: 50, y: 1250 }, { x: 2450, y: 1250 }]);
    await touchDrag(page, across, { restMilliseconds: 200 });
    await button(page, "Done").click();
    await expect(page.getByText("Joined 2 parts with 1 bridge.")).toBeVisible();

    await button(page, "Paint cells").click();
    await button(page, "Undo").click();
    await button(page, "Done").click();
    await expect(walls(page)).toHaveAttribute("d", heart);
  });

  test("two taps pick the ends", async ({ page }) => {
    await page.goto("maze/7/9/9");
    await unfoldStages(page);
    await button(page, "Pick two cells").tap();
    await expect(page.getByRole("application")).toBeInViewport();
    for (const { x, y } of await onScreen(picture(page), [{ x: 850, y: 250 }, { x: 450, y: 450 }])) await page.touchscreen.tap(x, y);
    await expect(page).toHaveURL(/ends=26-40$/);
  });
});

test("Home and the worksheets both lead straight to a name maze", async ({ page }) => {
  for (const [address, name] of [["", "Make a name maze"], ["worksheet/42", "Name maze"]]) {
    await page.goto(address);
    await link(page, name).click();
    await field(page, "Name or word").fill("Zoë");
    await expect(page).toHaveURL(/mask=.*&text=Zo%C3%AB$/);
  }
});
