// Download PDF, and `primrose book`.
import { downloaded } from "./support/files.js";
import { margins, qrLink, readPdf } from "./support/pdf.js";
import { PHONE, button, command, expect, field, link, status, test } from "./support/test.js";

const book = (flags) => readPdf(command(`book --seed 42 ${flags}`, "buffer"));

async function pdfOf(page, address) {
  await page.goto(address);
  return readPdf((await downloaded(page, "Download PDF")).bytes);
}

test("one tap from Home gives a book that can be sold", async ({ page }) => {
  await page.goto("");
  await link(page, "Make a puzzle book").click();
  await expect(page.getByText("What you make is yours, and you may sell it.")).toBeVisible();
  await field(page, "Title").fill("Λαβύρινθοι, лабиринты & Zoë");
  await expect(status(page)).toContainText("64 pages");
  const { name, bytes } = await downloaded(page, "Download PDF");
  const pdf = readPdf(bytes);

  expect(name).toBe("λαβύρινθοι-лабиринты-zoë.pdf");
  expect(pdf.title).toBe("Λαβύρινθοι, лабиринты & Zoë");
  expect(pdf.sizes).toEqual(Array(64).fill([612, 792]));
  expect(pdf.fonts()).toEqual(Array(2).fill(expect.stringMatching(/^[A-Z]{6}\+DejaVuSans.* yes yes yes /)));
  expect(pdf.images()).toEqual([]);
  expect(pdf.text(1)).toBe("Λαβύρινθοι, лабиринты & Zoë 50 mazes · Easy to Expert");
  expect(pdf.text(2)).toMatch(/^2 .*Maze 1 Easy$/);
  expect(pdf.text(51)).toMatch(/^51 .*Maze 50 Expert$/);
  expect(pdf.text(64)).toBe("64 Answers Maze 49 Page 50 Maze 50 Page 51");
  expect(bytes.includes("Primrose") || /Primrose|Seed/.test(pdf.text())).toBe(false);
});

test("a link gives the same bytes every time, and the command gives them too", async ({ page }) => {
  const expected = command("book --seed 42 --count 12 --to hard --shape mixed --loops 10 --paper 6x9 --title Mazes --plain", "buffer");
  await page.goto("worksheet/42?count=12&to=hard&shape=mixed&loops=10&paper=6x9&title=Mazes&title-page=1&plain=1");
  for (let times = 0; times < 2; times++) expect((await downloaded(page, "Download PDF")).bytes.equals(expected)).toBe(true);
});

for (const [paper, size] of Object.entries({ a4: [595, 842], letter: [612, 792], a5: [420, 595], "6x9": [432, 648], "8x10": [576, 720] })) {
  test(`on ${paper}, the ink stays inside mirrored margins`, () => {
    const pdf = book(`--count 9 --paper ${paper} --per-page 6 --answers-per-page 9 --shape mixed --title ${"W".repeat(60)} --instruction ${"M".repeat(120)}`);
    expect(pdf.sizes).toEqual(Array(4).fill(size));
    for (const page of [1, 2, 3, 4]) {
      const { left, right, top, bottom } = margins(pdf.picture(page));
      const [inside, outside] = page % 2 ? [left, right] : [right, left];
      expect(inside).toBeGreaterThanOrEqual(35);
      expect(Math.min(outside, top, bottom)).toBeGreaterThanOrEqual(26);
    }
  });
}

test("a thick book leaves more room for its binding", () => {
  const pdf = book("--count 150 --difficulty first --paper 6x9");
  expect(pdf.sizes).toHaveLength(188);
  expect(margins(pdf.picture(3)).left).toBeGreaterThanOrEqual(44);
  expect(margins(pdf.picture(4)).right).toBeGreaterThanOrEqual(44);
});

test("each answer has the walls of its maze", () => {
  const pdf = book("--count 4 --to medium --shape mixed");
  const puzzles = [1, 2, 3, 4].flatMap(pdf.blackLines);
  expect(new Set(puzzles).size).toBe(4);
  expect(pdf.blackLines(5)).toEqual(puzzles);
});

test("a maze's QR code opens that maze", async ({ page }) => {
  const pdf = await pdfOf(page, "worksheet/7?difficulty=medium&count=1&outline=cat&loops=20");
  const drawn = await page.locator(".sheet .walls path").first().getAttribute("d");
  await page.goto(qrLink(pdf, 1));
  await expect(page.locator(".printed .walls").first()).toHaveAttribute("d", drawn);
});

test("a picture's PDF is one page, turned to suit it", async ({ page }) => {
  expect((await pdfOf(page, "maze/1/40/15?paper=letter")).sizes).toEqual([[792, 612]]);
  const large = await pdfOf(page, "maze/1/200/200");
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
  await link(page, "draw one maze of it").click();
  await button(page, "A name").click();
  await page.keyboard.type("Mia");
  await expect(page).toHaveURL(/mask=/);
  await link(page, "Make worksheets").click();
  await link(page, "Birthday maze").click();
  await expect(field(page, "Title")).toHaveValue("Happy birthday!");
  await expect(button(page, "Your outline")).toHaveAttribute("aria-pressed", "true");
});

test("a long book shows its progress, and Cancel stops its worker", async ({ page }) => {
  const names = [];
  page.on("download", (file) => names.push(file.suggestedFilename()));
  await page.goto("worksheet/7?count=300&difficulty=expert&shape=mixed&title=Long");
  await button(page, "Download PDF").click();
  await expect(page.getByRole("progressbar", { name: "Making the PDF" })).not.toHaveAttribute("value", "0");
  await button(page, "Cancel").click();
  await expect.poll(() => page.workers()).toEqual([]);
  await link(page, "Birthday maze").click();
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
