// Draws each route's preview picture for scripts/previews. It is here to share the tests' browser and moves.
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { launch } from "./support/chromium.js";
import { ROOT } from "./support/other-builds.js";
import { servePages } from "./support/pages-server.js";
import { pressArrows, primsDoors, tileSteps, typeRooms, vaultDoors } from "./support/play.js";
import { FIXED_ROUTES } from "./support/routes.js";

const SCREEN = { width: 1100, height: 800 };
const PREVIEW = { width: 1200, height: 630 };
const SETTLING_MILLISECONDS = 1200;

/** Where each picture is taken, which element it shows, and what is played first. */
const SCENES = {
  viewport: { address: "game/7/6/6", selector: ".viewport", play: walk },
  map: { address: "game/7/6/6", selector: ".map", play: walk },
  room: { address: "dungeon/42/10", selector: ".room", play: (page) => typeRooms(page, primsDoors("--seed 42 --rooms 10").taken.slice(0, 2)) },
  vault: { address: "vault/42/9", selector: ".vault-map", play: (page) => typeRooms(page, vaultDoors("--seed 42 --rooms 9").taken.slice(0, 3)) },
  chapter: { address: "adventure", selector: ".chapter" },
  cat: { address: "maze/9/19/19?outline=cat&marks=mouse&ends=opposite", selector: ".maze-picture" },
  sheet: { address: "worksheet/9?count=1&per-page=1&outline=dinosaur&ends=opposite&marks=mixed", selector: ".sheet" },
  tree: { address: "learn?step=6", selector: ".diagram" },
  exercise: { address: "learn?exercise=9&size=7&step=3", selector: ".diagram" },
  otherExercise: { address: "learn?exercise=4&size=7&step=5", selector: ".diagram" },
};

/** The scenes of each picture, from the back to the front. */
const PICTURES = {
  "previews/home.png": ["cat", "room", "viewport"],
  "previews/labyrinth.png": ["map", "viewport"],
  "previews/dungeon.png": ["room"],
  "previews/vault.png": ["vault"],
  "previews/adventure.png": ["chapter"],
  "previews/daily.png": ["vault", "room", "viewport"],
  "previews/maze.png": ["cat"],
  "previews/worksheet.png": ["sheet"],
  "previews/learn.png": ["tree"],
  "previews/class.png": ["otherExercise", "exercise"],
};

/** For one, two and three scenes: the middle of each, the longest side that it may have, and its tilt. */
const PLACES = [
  [{ x: 860, y: 315, side: 560, tilt: 0 }],
  [{ x: 990, y: 205, side: 350, tilt: 4 }, { x: 735, y: 420, side: 350, tilt: -3 }],
  [{ x: 730, y: 185, side: 310, tilt: -5 }, { x: 1005, y: 270, side: 330, tilt: 4 }, { x: 780, y: 450, side: 290, tilt: -2 }],
];

function walk(page) {
  const ways = tileSteps("--seed 7 --size 6x6");
  return pressArrows(page, ways.slice(0, -4));
}

const dataUrl = (type, bytes) => `data:${type};base64,${bytes.toString("base64")}`;

async function photograph(browser, site, { address, selector, play }) {
  const page = await browser.newPage({ viewport: SCREEN, deviceScaleFactor: 2, reducedMotion: "reduce", serviceWorkers: "block" });
  await page.goto(site + address);
  const element = page.locator(selector).first();
  await element.waitFor();
  await play?.(page);
  await page.waitForTimeout(SETTLING_MILLISECONDS);
  const { width, height } = await element.boundingBox();
  const url = dataUrl("image/png", await element.screenshot());
  await page.close();
  return { url, width, height };
}

function placed({ url, width, height }, { x, y, side, tilt }) {
  const scale = side / Math.max(width, height);
  return `<img class="scene" src="${url}" style="left: ${x}px; top: ${y}px; width: ${width * scale}px; rotate: ${tilt}deg">`;
}

function card(title, photographs) {
  const words = title.replace(/^Primrose: | · Primrose$/, "");
  const places = PLACES[photographs.length - 1];
  return `<!doctype html>
    <style>
      ${readFileSync(join(ROOT, "styles/tokens.css"), "utf8")}
      body { height: 100vh; margin: 0; overflow: hidden; background: var(--paper); color: var(--ink); font: 700 46px var(--font-display); }
      body::before { content: ""; position: absolute; left: 600px; top: -135px; width: 900px; height: 900px; border-radius: 50%; background: var(--primrose); }
      header { position: absolute; inset: 0 auto 0 56px; display: grid; gap: 24px; align-content: center; width: 470px; }
      p { display: flex; gap: 16px; align-items: center; margin: 0; }
      h1 { margin: 0; font-size: ${words.length > 20 ? 74 : 86}px; line-height: 1.05; }
      h1::first-letter { text-transform: uppercase; }
      .scene { position: absolute; translate: -50% -50%; border: 5px solid var(--ink); border-radius: 26px; }
    </style>
    <header>
      <p><img src="${dataUrl("image/svg+xml", readFileSync(join(ROOT, "assets/icon.svg")))}" width="76"> Primrose</p>
      <h1>${words}</h1>
    </header>
    ${photographs.map((it, index) => placed(it, places[index])).join("")}`;
}

const server = await servePages();
const browser = await launch();
try {
  const photographs = {};
  for (const [name, scene] of Object.entries(SCENES)) photographs[name] = await photograph(browser, server.url, scene);

  const page = await browser.newPage({ viewport: PREVIEW });
  for (const [picture, scenes] of Object.entries(PICTURES)) {
    const { title } = FIXED_ROUTES.find((route) => route.picture === picture);
    await page.setContent(card(title, scenes.map((name) => photographs[name])));
    await page.screenshot({ path: join(ROOT, "assets", picture) });
  }
} finally {
  await browser.close();
  server.close();
}
