// What goes to a printer beside a book's pages: its cover, and the ZIP of its pictures.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync } from "node:fs";
import { join, relative } from "node:path";

import { PNG } from "pngjs";

import { downloaded, fileOf, rendered } from "./support/files.js";
import { margins, readPdf } from "./support/pdf.js";
import { button, command, expect, field, test } from "./support/test.js";

const INCH = 72;
const BLEED = INCH / 8;
const WORDS = "--title Hedges --author Zoë --blurb Twisty";
const newFolder = () => mkdtempSync(test.info().outputPath("files-"));

/** The bytes of the command's two files. */
function published(flags, name = "book.pdf") {
  const folder = newFolder();
  const [inside, cover] = [name, "cover.pdf"].map((file) => join(folder, file));
  command(`book --seed 42 ${flags} --out ${relative(".", inside)} --cover ${relative(".", cover)}`);
  return { inside: readFileSync(inside), cover: readFileSync(cover) };
}

async function fromMenu(page, name) {
  await button(page, "More").click();
  return downloaded(page, name);
}

/** Each file's bytes by its name, as Python reads them. */
function unzipped(bytes) {
  const folder = newFolder();
  execFileSync("python3", ["-m", "zipfile", "--extract", fileOf(bytes), folder]);
  return Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]));
}

for (const [flags, width, height, spineInches] of [
  ["--paper 6x9", 6, 9, (pages) => pages * 0.002252],
  ["--paper 7x10 --printer kdp-cream --blank-backs", 7, 10, (pages) => pages * 0.0025],
  ["--paper letter --printer lulu --certificate", 8.5, 11, (pages) => pages / 444 + 0.06],
  ["--paper 8x10 --printer ingramspark --spine 12.7mm", 8, 10, () => 0.5],
]) {
  test(`with ${flags}, the cover is two pages, the spine and the bleed`, () => {
    const { inside, cover } = published(`--count 25 ${WORDS} ${flags}`);
    const [pages, pdf] = [readPdf(inside), readPdf(cover)];
    const [across, down] = [INCH * (2 * width + spineInches(pages.sizes.length)), INCH * height];
    const near = (...box) => [box.map((side) => expect.closeTo(side, 1))];
    expect(pdf.mediaBoxes).toEqual(near(0, 0, across + 2 * BLEED, down + 2 * BLEED));
    expect(pdf.trimBoxes()).toEqual(near(BLEED, BLEED, across + BLEED, down + BLEED));
    expect(pages.trimBoxes()).toEqual(pages.sizes.map(() => [0, 0, INCH * width, down]));
  });
}

for (const design of ["sunshine", "midnight", "rainbow"]) {
  test(`a ${design} cover fills its bleed, leaves the barcode's place blank, and has words that can be selected`, () => {
    const pdf = readPdf(published(`--count 100 --difficulty first --paper 6x9 --marks mixed ${WORDS} --cover-design ${design}`).cover);
    const picture = pdf.picture(1);
    expect(margins(picture)).toEqual({ left: 0, right: 0, top: 0, bottom: 0 });
    const barcode = new PNG({ width: 2 * INCH, height: Math.floor(1.2 * INCH) });
    PNG.bitblt(picture, barcode, BLEED + 5.75 * INCH - barcode.width, BLEED + 8.75 * INCH - barcode.height, barcode.width, barcode.height);
    expect(new Set(barcode.data)).toEqual(new Set([255]));

    const [backFold, frontFold] = [BLEED + 6 * INCH, picture.width - BLEED - 6 * INCH];
    const between = (from, to) => pdf.words(1).filter(({ left, right }) => left >= from && right <= to).map(({ word }) => word);
    expect(between(BLEED, backFold)).toEqual(expect.arrayContaining(["Hedges", "Twisty"]));
    expect(between(backFold, frontFold)).toEqual(["Hedges", "Zoë"]);
    expect(between(frontFold, picture.width - BLEED)).toEqual(expect.arrayContaining(["Hedges", "Zoë"]));
    expect(pdf.text()).not.toContain("Barcode");
    for (const font of pdf.fonts()) expect(font).toMatch(/ yes yes yes /);
  });
}

test("a thin book has nothing written on its spine", () => {
  const pdf = readPdf(published(`--count 30 --paper 6x9 ${WORDS}`).cover);
  const middle = pdf.mediaBoxes[0][2] / 2;
  expect(pdf.words(1).filter(({ left, right }) => left < middle + BLEED && right > middle - BLEED)).toEqual([]);
});

test("the cover is offered after the pages, and both equal the command's", async ({ page }) => {
  const { inside, cover } = published(`--count 30 --marks mixed --paper 6x9 --plain ${WORDS} --cover-design midnight --printer lulu`);
  await page.goto("worksheet/42?count=30&marks=mixed&paper=6x9&title-page=1&plain=1");
  for (const fold of ["Title page and extras", "Cover and printer"]) await page.getByText(fold).click();
  for (const [name, text] of Object.entries({ Title: "Hedges", Author: "Zoë", Blurb: "Twisty" })) await field(page, name).fill(text);
  await button(page, "Midnight").click();
  await field(page, "Printer").selectOption("Lulu");
  expect((await downloaded(page, "Download PDF")).bytes.equals(inside)).toBe(true);
  const { name, bytes } = await downloaded(page, "Download the cover");
  expect([name, bytes.equals(cover)]).toEqual(["hedges-cover.pdf", true]);
});

test("the ZIP holds each maze and each answer as a PNG at 300 dpi and as an SVG, from the page and the command alike", async ({ page }) => {
  await page.goto("worksheet/42?count=2&paper=6x9");
  const { name, bytes } = await fromMenu(page, "Download the pictures as a ZIP");
  const files = unzipped(bytes);
  const pictures = ["answer-001", "answer-002", "maze-001", "maze-002"];
  expect(name).toBe("mazes-42.zip");
  expect(Object.keys(files).sort()).toEqual(pictures.flatMap((it) => [`${it}.png`, `${it}.svg`]));
  expect(unzipped(published("--count 2 --paper 6x9", "book.zip").inside)).toEqual(files);

  for (const picture of pictures) {
    const [png, svg] = [files[`${picture}.png`], String(files[`${picture}.svg`])];
    const density = png.subarray(png.indexOf("pHYs") + 4);
    const dotsPerMetre = Math.round(300 / 0.0254);
    expect([density.readUInt32BE(0), density.readUInt32BE(4), density[8]]).toEqual([dotsPerMetre, dotsPerMetre, 1]);
    const [dots, drawn] = [PNG.sync.read(png), rendered(svg)];
    expect(dots.width / 300).toBeGreaterThan(4);
    expect(dots.width / 300).toBeCloseTo(drawn.width / 96, 1);
    for (const image of [dots, drawn]) expect(margins(image).left).toBeLessThan(image.width / 4);
    expect(svg.includes('id="solution"')).toBe(picture.startsWith("answer"));
  }
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("the cover and the ZIP are made", async ({ page, server }) => {
    await page.goto("");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    server.close();
    await page.goto("worksheet/7?count=2&paper=6x9&title=Hedges");
    expect(readPdf((await fromMenu(page, "Download the cover")).bytes).text()).toContain("Hedges");
    expect(Object.keys(unzipped((await fromMenu(page, "Download the pictures as a ZIP")).bytes))).toHaveLength(8);
  });
});
