// Outlines, loops, ends and look, from the page.
import AxeBuilder from "@axe-core/playwright";
import { PNG } from "pngjs";

import { downloadedFromMenu, fileOf, printedPages } from "./support/files.js";
import { pressArrows, routePoints, stepsThrough, tileSteps } from "./support/play.js";
import { PHONE, button, command, commandJson, expect, field, link, onScreen, overflow, status, test, touchDrag } from "./support/test.js";

const picture = (page) => page.locator("main svg.maze-picture").first();
const walls = (page) => picture(page).locator(".walls").first();
const unfoldStages = (page) => page.getByText("Start, finish and loops").click();
const expectAccessible = async (page) => expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

function png(width, height, isDark) {
  const image = new PNG({ width, height });
  for (let pixel = 0; pixel < width * height; pixel++) {
    image.data.fill(isDark(pixel % width, Math.floor(pixel / width)) ? 0 : 255, 4 * pixel, 4 * pixel + 3);
    image.data[4 * pixel + 3] = 255;
  }
  return PNG.sync.write(image, { colorType: 0, filterType: 0 });
}

/** A dark disc on a white ground. */
async function jpeg(page, width, height) {
  const url = await page.evaluate((size) => {
    const canvas = Object.assign(document.createElement("canvas"), size);
    const context = canvas.getContext("2d");
    context.fillStyle = "white";
    context.fillRect(0, 0, size.width, size.height);
    context.fillStyle = "black";
    context.arc(size.width / 2, size.height / 2, size.height / 3, 0, 2 * Math.PI);
    context.fill();
    return canvas.toDataURL("image/jpeg");
  }, { width, height });
  return Buffer.from(url.split(",")[1], "base64");
}

const TWO_BLOCKS_AND_A_SPECK = png(300, 200, (x, y) => (y < 100 && (x < 120 || x > 180)) || (x < 9 && y > 190));
const HEIC_HEADER = Buffer.from("\0\0\0\x18ftypheic\0\0\0\0mif1heic");
const open = (page, contents) => page.locator("input[type=file]").setInputFiles(fileOf(contents));

test("every stage reaches the link, and the download equals the command's", async ({ page }) => {
  await page.goto("maze/42/25/25?shape=hexagon&design=1");
  await button(page, "Cat").click();
  await page.getByText("Characters").click();
  await button(page, "Mouse and cheese").click();
  await unfoldStages(page);
  await button(page, "Longest route").click();
  await field(page, "Loops").fill("30");
  await field(page, "Wall thickness").fill("20");
  await expect(page).toHaveURL(/25\/25\?shape=hexagon&outline=cat&loops=30&ends=longest&marks=mouse&wall=20&design=1$/);
  await expectAccessible(page);
  const flags = "--seed 42 --size 25x25 --shape hexagon --outline cat --loops 30 --ends longest --marks mouse --wall 20";
  expect((await downloadedFromMenu(page, "SVG")).bytes.toString()).toBe(command(`maze ${flags} --format svg`));
});

test("a name's link holds its cells, and makes worksheets", async ({ page }) => {
  await page.goto("maze/42/20/25?design=1");
  await button(page, "A name").click();
  await page.keyboard.type("Mia");
  await expect(page.getByText("Joined 4 parts with 3 bridges.")).toBeVisible();
  await expect(page).toHaveURL(/mask=.*&text=Mia&design=1$/);
  await expectAccessible(page);
  const drawn = await walls(page).getAttribute("d");
  for (const kind of ["SVG", "Download PDF"]) expect((await downloadedFromMenu(page, kind)).name).toMatch(/^maze-42-\d+x\d+-mia\.(svg|pdf)$/);

  await field(page, "Name or word").fill("Maximiliana Jane");
  await expect(page.getByRole("alert")).toContainText("15 letters, and the most is 12");
  await expect(button(page, "Print")).toBeDisabled();

  await page.addInitScript(() => (CanvasRenderingContext2D.prototype.fillText = () => {}));
  await page.goto(page.url().replace("&text=Mia", ""));
  await expect(walls(page)).toHaveAttribute("d", drawn);
  expect(await printedPages(page, "A4")).toHaveLength(1);
  await button(page, "More").click();
  await link(page, "Make worksheets").click();
  await page.getByText("Shapes and outlines").click();
  await expect(button(page, "Your outline")).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator(".sheet")).toHaveCount(12);
});

test("a picture is mended, inverted and pasted, and a bad one changes nothing", async ({ page }) => {
  await page.goto("maze/42/20/25?design=1");
  await button(page, "Your picture").click();
  await open(page, TWO_BLOCKS_AND_A_SPECK);
  await expect(page.getByText("Joined 2 parts with 1 bridge, and dropped 1 speck.")).toBeVisible();
  await expectAccessible(page);
  const drawn = await walls(page).getAttribute("d");

  const vast = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="12000" height="11000"/>');
  await page.locator("input[type=file]").setInputFiles({ name: "vast.svg", mimeType: "image/svg+xml", buffer: vast });
  await expect(page.getByRole("alert")).toContainText("over 128 megapixels");
  const photo = await jpeg(page, 800, 600);
  for (const [file, cause] of [
    [png(9, 9, () => false), "blank"],
    [Buffer.from("words"), "not a picture"],
    [photo.subarray(0, photo.length / 2), "cut short"],
    [HEIC_HEADER, "format, HEIC, cannot be read"],
    [Buffer.alloc(65 << 20), "over 64 MB"],
  ]) {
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

test("a phone's largest photo is shown beside its outline, and a poor picture gets advice", async ({ page }) => {
  await page.goto("maze/42/20/25?design=1");
  await button(page, "Your picture").click();
  await open(page, await jpeg(page, 8160, 6144));
  const [original, outline] = ["Your picture", "The outline that it gives"].map((name) => page.getByRole("img", { name }));
  await expect(original).toHaveJSProperty("naturalWidth", 8160);
  await expect(page).toHaveURL(/mask=/);
  const [left, right] = [await original.boundingBox(), await outline.boundingBox()];
  expect(right.y).toBe(left.y);
  expect(right.x).toBeGreaterThanOrEqual(left.x + left.width);
  await expect(page.getByText("What works best")).toHaveCount(0);

  for (const [isDark, trouble] of [
    [(x, y) => x > 20 && x < 280 && y > 20 && y < 180, "little more than a rectangle"],
    [(x, y) => x % 40 < 22 && y % 40 < 22, "its outline is in scraps"],
  ]) {
    await open(page, png(300, 200, isDark));
    await expect(page.locator(".remark")).toContainText(new RegExp(`${trouble}.* What works best`));
  }
});

test("a letter that the device cannot draw is named, and makes no maze of boxes", async ({ page }) => {
  await page.goto("maze/42/20/25?ask-name=1");
  await field(page, "Name or word").fill("Al");
  await expect(page).toHaveURL(/text=Al&/);
  // No font has a letter of this private plane.
  await field(page, "Name or word").fill("Al\u{10fff0}");
  await expect(page.getByRole("alert")).toContainText("no font for “\u{10fff0}”");
  await expect(button(page, "Print")).toBeDisabled();
  await expect(page).toHaveURL(/text=Al&/);
});

test("Next maze keeps the name, the marks and the walls", async ({ page }) => {
  await page.goto("maze/42/20/25?marks=bee&wall=20&ask-name=1");
  await field(page, "Name or word").fill("Jo");
  await button(page, "Solve it").click();
  await expect(page).toHaveURL(/mask=.*&text=Jo&marks=bee&wall=20$/);
  const first = new URL(page.url());
  await pressArrows(page, stepsThrough(JSON.parse((await downloadedFromMenu(page, "JSON")).bytes)));
  await link(page, "Next maze").click();
  await expect(status(page)).toContainText("Drag from");
  await expect(page).toHaveURL((next) => next.pathname !== first.pathname && next.search === first.search);
});

test("cells are painted and ends are picked by keyboard", async ({ page }) => {
  await page.goto("maze/42/20/25?design=1");
  await button(page, "Paint cells").click();
  await expect(page.getByRole("application")).toBeFocused();
  await expectAccessible(page);
  for (const key of ["Space", "Shift+ArrowRight", "Shift+ArrowRight"]) await page.keyboard.press(key);
  await button(page, "Done").click();

  await unfoldStages(page);
  await button(page, "Pick two cells").click();
  await expect(page.getByRole("application")).toBeFocused();
  for (const key of ["Enter", "ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(page).toHaveURL(/mask=.*&ends=0-2&design=1$/);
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
    await touchDrag(page, await onScreen(picture(page), routePoints("--seed 7 --size 13x13 --outline heart --loops 50")));
    await expect(status(page)).toContainText(`Solved in ${maze.solution.length - 1} steps, the shortest route!`);
  });

  for (const [shape, outline] of [["square", "car"], ["hexagon", "cat"], ["triangle", "star"]]) {
    test(`a ${outline} of ${shape}s is solved by a finger that follows its smoothed passages`, async ({ page }) => {
      await page.goto(`maze/7/15/13?shape=${shape}&outline=${outline}`);
      const options = `--seed 7 --size 15x13 --shape ${shape} --outline ${outline}`;
      await touchDrag(page, await onScreen(picture(page), routePoints(options)));
      await expect(status(page)).toContainText(`Solved in ${commandJson(`maze ${options}`).solution.length - 1} steps, the shortest route!`);
    });
  }

  test("an outline is touched up, and Undo takes a stroke back", async ({ page }) => {
    await page.goto("maze/7/25/25?outline=heart&design=1");
    // A painting's walls follow no figure's curve, so the mazes are compared on their grids.
    const onItsGrid = async () => (await downloadedFromMenu(page, "Text")).bytes.toString();
    const heart = await onItsGrid();
    await button(page, "Paint cells").tap();
    await button(page, "Erase").tap();
    const across = await onScreen(picture(page), [{ x: 50, y: 1250 }, { x: 2450, y: 1250 }]);
    await touchDrag(page, across, { restMilliseconds: 200 });
    await button(page, "Done").click();
    await expect(page.getByText("Joined 2 parts with 1 bridge.")).toBeVisible();
    await expect.poll(onItsGrid).not.toBe(heart);

    await button(page, "Paint cells").click();
    await button(page, "Undo").click();
    await button(page, "Done").click();
    await expect.poll(onItsGrid).toBe(heart);
  });

  test("two taps pick the ends", async ({ page }) => {
    await page.goto("maze/7/9/9?design=1");
    await unfoldStages(page);
    await button(page, "Pick two cells").tap();
    await expect(page.getByRole("application")).toBeInViewport();
    for (const { x, y } of await onScreen(picture(page), [{ x: 850, y: 250 }, { x: 450, y: 450 }])) await page.touchscreen.tap(x, y);
    await expect(page).toHaveURL(/ends=26-40&design=1$/);
  });
});

test("Home and the worksheets both lead straight to a name maze", async ({ page }) => {
  for (const [address, fold, name] of [["", null, "Make a name maze"], ["worksheet/42", "Shapes and outlines", "design one maze of it"]]) {
    await page.goto(address);
    if (fold) await page.getByText(fold).click();
    await link(page, name).click();
    await expect(field(page, "Name or word")).toBeFocused();
    await page.keyboard.type("Zoë");
    await expect(page).toHaveURL(/mask=.*&text=Zo%C3%AB&design=1$/);
  }
});
