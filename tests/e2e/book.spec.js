// Download PDF, and `primrose book`.
import { downloaded, downloadedFromMenu } from "./support/files.js";
import { margins, qrLink, readPdf } from "./support/pdf.js";
import { PHONE, button, command, expect, field, link, status, test } from "./support/test.js";

const book = (flags) => readPdf(command(`book --seed 42 ${flags}`, "buffer"));

async function pdfOf(page, address, download = downloaded) {
  await page.goto(address);
  return readPdf((await download(page, "Download PDF")).bytes);
}

test("one tap from Home gives a book that can be sold", async ({ page }) => {
  await page.goto("");
  await link(page, "Make a puzzle book").click();
  await expect(page.getByText("What you make is yours, and you may sell it.")).toBeVisible();
  await field(page, "Title").fill("Λαβύρινθοι, лабиринты & Zoë");
  await expect(status(page)).toContainText("66 pages");
  const { name, bytes } = await downloaded(page, "Download PDF");
  const pdf = readPdf(bytes);

  expect(name).toBe("λαβύρινθοι-лабиринты-zoë.pdf");
  expect(pdf.title).toBe("Λαβύρινθοι, лабиринты & Zoë");
  expect(pdf.sizes).toEqual(Array(66).fill([595, 842]));
  expect(pdf.fonts()).toEqual(Array(2).fill(expect.stringMatching(/^[A-Z]{6}\+DejaVuSans.* yes yes yes /)));
  expect(pdf.images()).toEqual([]);
  expect(pdf.text(1)).toBe("Λαβύρινθοι, лабиринты & Zoë Solve, colour and explore");
  expect(pdf.text(3)).toBe("This book belongs to");
  expect(pdf.text(4)).toMatch(/^How to play /);
  expect(pdf.text(5)).toMatch(/^5 Maze 1 Very easy (Help|Fly|Sail|Drive) the /);
  expect(pdf.text(52)).toMatch(/^52 Maze 48 Medium (Help|Fly|Sail|Drive) the /);
  expect(pdf.text(64)).toBe("64 Answers Maze 45 Page 49 Maze 46 Page 50 Maze 47 Page 51 Maze 48 Page 52");
  expect(pdf.text(65)).toContain("for solving 48 mazes");
  expect(bytes.includes("Primrose") || /Primrose|Seed/.test(pdf.text())).toBe(false);
});

test("a link gives the same bytes every time, and the command gives them too", async ({ page }) => {
  const expected = command("book --seed 42 --count 12 --to hard --shape mixed --loops 10 --paper 6x9 --title Mazes --plain", "buffer");
  await page.goto("worksheet/42?count=12&to=hard&shape=mixed&loops=10&paper=6x9&title=Mazes&title-page=1&plain=1");
  for (let times = 0; times < 2; times++) expect((await downloaded(page, "Download PDF")).bytes.equals(expected)).toBe(true);
});

const PAPERS = { a4: [595, 842], letter: [612, 792], a5: [420, 595], "6x9": [432, 648], "7x10": [504, 720], "8x10": [576, 720] };

for (const [paper, size] of Object.entries(PAPERS)) {
  test(`on ${paper}, the ink stays inside mirrored margins of half an inch or more`, () => {
    const words = `--title ${"W".repeat(60)} --author ${"W".repeat(60)} --instruction ${"M".repeat(120)}`;
    const pdf = book(`--count 9 --paper ${paper} --per-page 6 --answers-per-page 9 --shape mixed --marks mixed --belongs-to --how-to-play --certificate ${words}`);
    expect(pdf.sizes).toEqual(Array(10).fill(size));
    expect(pdf.trimBoxes()).toEqual(pdf.mediaBoxes);
    for (let page = 1; page <= 10; page++) {
      const { left, right, top, bottom } = margins(pdf.picture(page));
      const [inside, outside] = page % 2 ? [left, right] : [right, left];
      expect(inside, `page ${page}`).toBeGreaterThanOrEqual(45);
      expect(Math.min(outside, top, bottom), `page ${page}`).toBeGreaterThanOrEqual(36);
    }
  });
}

test("a thick book leaves more room for its binding", () => {
  const pdf = book("--count 150 --difficulty first --paper 6x9");
  expect(pdf.sizes).toHaveLength(188);
  expect(margins(pdf.picture(3)).left).toBeGreaterThanOrEqual(72);
  expect(margins(pdf.picture(4)).right).toBeGreaterThanOrEqual(72);
});

test("the copyright is on the title's back, Maze 1 is on the right, and the page count is even", () => {
  for (const [extras, first, pages] of [["", 3, 6], [" --belongs-to", 5, 8], [" --belongs-to --how-to-play --certificate", 5, 10], [" --blank-backs", 3, 8]]) {
    const pdf = book(`--count 2 --paper 6x9 --title Hedges --subtitle Twisty --author Zoë${extras}`);
    expect([pdf.text(1), pdf.text(2)]).toEqual(["Hedges Twisty Zoë", "© Zoë. All rights reserved."]);
    expect(pdf.text(first), extras).toMatch(/Maze 1 Easy/);
    expect(pdf.sizes, extras).toHaveLength(pages);
  }
});

test("a book has only black ink, unless colour is asked for", () => {
  const flags = "--count 22 --paper 6x9 --outline mixed --marks mixed --title Hedges --belongs-to --how-to-play --certificate";
  expect([book(flags).hasRgb(), book(`${flags} --colour`).hasRgb()]).toEqual([false, true]);
});

test("each answer has the walls of its maze in grey, and one black route", () => {
  const pdf = book("--count 4 --to medium --shape mixed");
  const puzzles = [1, 2, 3, 4].flatMap((page) => pdf.lines(page, 0));
  expect(new Set(puzzles).size).toBe(4);
  expect(pdf.lines(5, 60)).toEqual(puzzles);
  expect(pdf.lines(5, 0)).toHaveLength(4);
});

test("a maze's QR code opens that maze", async ({ page }) => {
  const pdf = await pdfOf(page, "worksheet/7?difficulty=medium&count=1&outline=cat&loops=20");
  const drawn = await page.locator(".sheet .walls path").first().getAttribute("d");
  await page.goto(qrLink(pdf, 1));
  await expect(page.locator("main .maze-picture .walls").first()).toHaveAttribute("d", drawn);
});

test("a picture's PDF is one page, turned to suit it", async ({ page }) => {
  expect((await pdfOf(page, "maze/1/40/15?paper=letter", downloadedFromMenu)).sizes).toEqual([[792, 612]]);
  const large = await pdfOf(page, "maze/1/200/200", downloadedFromMenu);
  expect([large.sizes, large.images()]).toEqual([[[595, 842]], []]);
});

test("a letter that the font lacks is named, and Print is offered", async ({ page }) => {
  await page.addInitScript(() => (window.print = () => (document.body.dataset.printed = "yes")));
  await page.goto("worksheet/7?title=Mia 🎂");
  await button(page, "Download PDF").click();
  await expect(page.getByRole("alert")).toContainText("“🎂”");
  await button(page, "Print instead").click();
  await expect(page.locator("body")).toHaveAttribute("data-printed");
  await field(page, "Title").fill("Mia ♥");
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(readPdf((await downloaded(page, "Download PDF")).bytes).text(1)).toContain("Mia ♥");
});

test("a birthday maze keeps the child's name", async ({ page }) => {
  await page.goto("worksheet/7");
  await page.getByText("Shapes and outlines").click();
  await link(page, "design one maze of it").click();
  await expect(field(page, "Name or word")).toBeFocused();
  await page.keyboard.type("Mia");
  await expect(page).toHaveURL(/mask=/);
  await button(page, "More").click();
  await link(page, "Make worksheets").click();
  await link(page, "Birthday sheet").click();
  await expect(field(page, "Title")).toHaveValue("Happy birthday!");
  await page.getByText("Shapes and outlines").click();
  await expect(button(page, "Your outline")).toHaveAttribute("aria-pressed", "true");
});

test("a long book shows its progress, and Cancel stops its worker", async ({ page }) => {
  const names = [];
  page.on("download", (file) => names.push(file.suggestedFilename()));
  await page.goto("worksheet/7?count=300&difficulty=expert&shape=mixed");
  await button(page, "Download PDF").click();
  await expect(page.getByRole("progressbar", { name: "Making the file" })).not.toHaveAttribute("value", "0");
  await button(page, "Cancel").click();
  await expect.poll(() => page.workers()).toEqual([]);
  await link(page, "Birthday sheet").click();
  await expect(field(page, "Title")).toHaveValue("Happy birthday!");
  await downloaded(page, "Download PDF");
  expect(names).toEqual(["happy-birthday.pdf"]);
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, serviceWorkers: "allow" });

  test("the PDF is made offline, and goes to the share sheet", async ({ page, server }) => {
    await page.addInitScript(() => {
      navigator.canShare = () => true;
      navigator.share = async ({ files: [{ name, type, size }] }) => (window.shared = { name, type, size });
    });
    await page.goto("");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    server.close();
    await page.goto("worksheet/7");
    const { bytes } = await downloaded(page, "Download PDF");
    expect(readPdf(bytes).sizes).toHaveLength(6);
    await expect(button(page, "Send the PDF")).toBeFocused();
    await button(page, "Send the PDF").tap();
    await expect.poll(() => page.evaluate(() => window.shared)).toEqual({ name: "mazes-7.pdf", type: "application/pdf", size: bytes.length });
  });
});
