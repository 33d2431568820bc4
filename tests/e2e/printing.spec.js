// The browser's own Print, in each engine.
import { margins, readPdf } from "./support/pdf.js";
import { PRINTERS } from "./support/printers.js";
import { expect, test } from "./support/test.js";

const TITLE = "WELCOME TO WILLOW MEADOW WOODLAND SCHOOL SUMMER MAZE WEEKEND";

for (const [engine, withPrinter] of Object.entries(PRINTERS)) {
  for (const paper of ["A4", "Letter"]) {
    test(`${engine} prints each page whole on one sheet of ${paper}`, async ({ server }) => {
      test.skip(engine === "WebKit" && !process.env.WEBKIT, "WebKit is not installed");
      test.slow();
      await withPrinter(async (print) => {
        for (const [address, pages, words] of [
          [`worksheet/7?title=${TITLE}`, 6, TITLE],
          ["worksheet/7?paper=letter", 6, "Maze 2"],
          ["worksheet/7?count=9&paper=6x9&title-page=1", 14, "9 mazes"],
          ["maze/1/40/15", 1, ""],
          ["maze/1/10/90", 1, ""],
        ]) {
          const pdf = readPdf(await print(server.url + address, ".walls", paper));
          expect(pdf.sizes, address).toHaveLength(pages);
          expect(pdf.text(1)).toContain(words);
          expect(pdf.text()).not.toContain("Download");
          for (const page of new Set([1, pages])) {
            const { left, right, top, bottom } = margins(pdf.picture(page));
            expect(Math.min(left, right, top, bottom), address).toBeGreaterThanOrEqual(18);
            // Chromium keeps a smaller page at its own size.
            if (!address.includes("6x9")) expect(Math.min(left + right, top + bottom), address).toBeLessThan(250);
          }
        }
      });
    });
  }
}
