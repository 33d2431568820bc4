// The language of what is printed.
import { readFileSync } from "node:fs";

import { downloaded } from "./support/files.js";
import { readPdf } from "./support/pdf.js";
import { button, expect, field, link, test } from "./support/test.js";

const FIRST_MAZE = { en: "Maze 1", es: "Laberinto 1", fr: "Labyrinthe 1", de: "Labyrinth 1", pt: "Labirinto 1", it: "Labirinto 1", nl: "Doolhof 1", pl: "Labirynt 1" };

const sheet = (page) => page.getByRole("group", { name: "Page 1", exact: true });

/** A language's phrases, cut where something is filled in. */
function phrases(language) {
  const file = readFileSync(new URL(`../../src/print/languages/${language}.txt`, import.meta.url), "utf8");
  return [...file.matchAll(/^[^#\n]+? = (.*)/gm)].flatMap(([, phrase]) => phrase.match(/\p{L}[\p{L} ]+\p{L}(?!\w*\})/gu) ?? []);
}

for (const [language, firstMaze] of Object.entries(FIRST_MAZE)) {
  test(`a book, its cover and a loose sheet in ${language} have ${language === "en" ? "English labels" : "no English label"}`, async ({ page }) => {
    const textOf = async (name) => readPdf((await downloaded(page, name)).bytes).text();
    await page.goto(`worksheet/7?language=${language}&count=22&difficulty=first&to=expert&marks=mixed&title-page=1&belongs-to=1&how-to-play=1&certificate=1`);
    const texts = [await textOf("Download PDF"), await textOf("Download the cover")];
    await page.goto(`worksheet/7?language=${language}&count=1&difficulty=hard&title=Zoë`);
    texts.push(await textOf("Download PDF"));

    const text = texts.join(" ");
    const isPrinted = (phrase) => new RegExp(`(?<!\\p{L})${phrase}(?!\\p{L})`, "u").test(text);
    const english = phrases("en").filter(isPrinted);
    expect(text).toContain(firstMaze);
    // A few words, such as the French "Page", are the same as in English.
    const own = phrases(language);
    expect(english.filter((phrase) => !own.includes(phrase))).toEqual([]);
    if (language === "en") expect(english).toEqual(expect.arrayContaining(["Answers", "Seed", "Name", "How to play", "With all the answers"]));
    else expect(english.length).toBeLessThan(4);
  });
}

test.describe("in a Mexican browser", () => {
  test.use({ locale: "es-MX" });

  test("a new worksheet starts in Spanish, wherever it is begun", async ({ page }) => {
    const follow = (name) => () => link(page, name).click();
    for (const [address, ...steps] of [
      ["worksheet/"],
      ["", follow("Print")],
      ["", follow("Print worksheets")],
      ["maze/7/10/10", () => button(page, "More").click(), follow("Make worksheets")],
    ]) {
      await page.goto(address);
      for (const step of steps) await step();
      await expect(sheet(page)).toContainText("Laberinto 1");
      await expect(page).toHaveURL(/worksheet\/[^/?]+\?.*language=es/);
    }
    await page.goto("");
    await link(page, "Make a puzzle book").click();
    await expect(field(page, "Title")).toHaveValue("Mi gran libro de laberintos");
    await field(page, "Language").selectOption("English");
    await expect(field(page, "Title")).toHaveValue("My Big Book of Mazes");
  });

  test("a link keeps its own language", async ({ page }) => {
    for (const [address, language] of [["worksheet/7", "en"], ["worksheet/?at=7", "en"], ["worksheet/?at=7&language=pl", "pl"], ["worksheet/?language=en", "en"]]) {
      await page.goto(address);
      await expect(sheet(page), address).toContainText(FIRST_MAZE[language]);
    }
  });
});

test.describe("in a browser whose language Primrose lacks", () => {
  test.use({ locale: "ja-JP" });

  test("a new worksheet starts in English", async ({ page }) => {
    await page.goto("worksheet/");
    await expect(sheet(page)).toContainText("Maze 1");
  });
});
