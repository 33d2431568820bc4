// The main jobs, in Firefox and in WebKit.
import { expect, test as plain } from "@playwright/test";

import { ENGINES } from "./support/engines.js";
import { servePages } from "./support/pages-server.js";
import { PAGES } from "./support/pages.js";
import { primsDoors, tileSteps, vaultDoors } from "./support/play.js";

/** Adds what the tests say to what an engine can do. */
function userOf(engine, site) {
  const text = (selector) => engine.evaluate((selector) => document.querySelector(selector)?.textContent ?? "", selector);
  /** The middle of the control whose name starts so, once nothing covers it. */
  const placeOf = (name) =>
    engine.evaluate((name) => {
      const controls = [...document.querySelectorAll("a, button, [role=button]")];
      const control = controls.find((it) => (it.getAttribute("aria-label") ?? it.textContent).startsWith(name));
      control?.scrollIntoView({ block: "nearest" });
      const { left, top, width, height } = control?.getBoundingClientRect() ?? new DOMRect();
      const [x, y] = [left + width / 2, top + height / 2].map(Math.round);
      return control?.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
    }, name);
  return {
    ...engine,
    text,
    sees: (selector, words) => expect.poll(() => text(selector)).toContain(words),
    open: (address) => engine.goto(site + address),
    async find(name) {
      await expect.poll(() => placeOf(name), { message: name }).not.toBeNull();
      return placeOf(name);
    },
    async click(name) {
      await engine.clickAt(await this.find(name));
    },
  };
}

for (const [name, launch] of Object.entries(ENGINES)) {
  const test = plain.extend({
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern.
    user: async ({}, use) => {
      const [server, engine] = [await servePages(), await launch()];
      await use(userOf(engine, server.url));
      const hasStopped = await engine.evaluate(() => !document.getElementById("failure").hidden).finally(engine.close);
      server.close();
      expect(hasStopped).toBe(false);
    },
  });

  test.describe(`in ${name}`, () => {
    test.skip(name === "WebKit" && !process.env.WEBKIT, "WebKit is not installed");

    test("each page opens, and the current one is underlined", async ({ user }) => {
      for (const [address, heading] of PAGES) {
        await user.open(address);
        await user.sees("main h1", heading);
      }
      await user.sees("nav [aria-current]", "Play");
      const lines = await user.evaluate(() => [...document.querySelectorAll("nav a")].map((it) => getComputedStyle(it).textDecorationLine));
      expect(lines).toEqual(["underline", "none", "none"]);
    });

    test("the games and the workbench hand the page to and fro", async ({ user }) => {
      await user.open("game/42/4/3");
      for (const [section, heading] of [["Learn", "Prim, step by step"], ["Play", "Mazes and dungeons"], ["Print", "Worksheets"]]) {
        await user.click(section);
        await user.sees("main h1", heading);
      }
    });

    test("a name and a picture become outlines", async ({ user }) => {
      await user.open("maze/42/20/25?design=1");
      await user.click("A name");
      await user.sees(".lettering", "Name or word");
      await user.evaluate(() => {
        const input = document.querySelector(".lettering input");
        input.value = "LEO";
        input.dispatchEvent(new Event("input", { bubbles: true }));
      });
      await user.sees(".remark", "Joined 3 parts with 2 bridges.");

      await user.click("Your picture");
      await user.sees(".opening", "Open a picture");
      await user.evaluate(() => {
        const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="40"><path d="M0 0h40v40H0zM50 0h40v40H50z"/></svg>';
        const [files, input] = [new DataTransfer(), document.querySelector(".opening input")];
        files.items.add(new File([svg], "two.svg", { type: "image/svg+xml" }));
        input.files = files.files;
        input.dispatchEvent(new Event("change", { bubbles: true }));
      });
      await user.sees(".remark", "Joined 2 parts with 1 bridge.");
    });

    test("the labyrinth, a vault and a dungeon are won, and stay won over a reload", async ({ user }) => {
      await user.open("game/42/4/3");
      for (const way of tileSteps("--seed 42 --size 4x3")) await user.click(way);
      await user.sees("[role=status]", "You found the exit in 12 moves");

      await user.open("vault/42/8");
      for (const { from, to } of vaultDoors("--seed 42 --rooms 8").taken) await user.click(`Door ${[from, to].sort().join(" to ")}`);
      await user.sees("[role=status]", "You collected every orb");

      await user.open("dungeon/42/6");
      for (const { from, to } of primsDoors("--seed 42 --rooms 6").taken) {
        await user.click(`From ${from} to ${to}`);
        await user.sees(".banner", to);
      }
      await user.reload();
      await user.sees("[role=status]", "You collected every orb");
    });

    test("each menu is as tall as its contents, and a click outside only closes it", async ({ user }) => {
      const menus = [["game/42/4/3", "Options", "Down", ".score", "0 moves"], ["dungeon/42/10", "Menu", "Door to A", ".scores", "Points 24"]];
      for (const [address, menu, beneath, score, unchanged] of menus) {
        await user.open(address);
        const outside = await user.find(beneath);
        await user.click(menu);
        await user.find("Close");
        const spare = await user.evaluate(() => {
          const [dialog, last] = ["dialog[open]", "dialog[open] > div > :last-child"].map((it) => document.querySelector(it).getBoundingClientRect());
          return dialog.bottom - last.bottom;
        });
        expect(spare).toBeLessThan(20);
        await user.clickAt(outside);
        await user.find(beneath);
        expect(await user.text(score)).toContain(unchanged);
      }
    });

    test("the worker reads a graph, and a clicker steps on from a list", async ({ user }) => {
      await user.open("learn");
      await user.click("Your graph");
      await user.sees(".editor", "an edge list of 6 vertices");
      await user.evaluate(() => document.querySelector(".actions select").focus());
      for (const key of ["ArrowRight", "PageDown"]) await user.press(key);
      await user.sees(".transport .reading", "2 / 5");
      expect(await user.evaluate(() => document.querySelector(".actions select").value)).toBe("A");
    });
  });
}
