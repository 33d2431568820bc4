// A PDF, as qpdf and Poppler read it.
import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { writeFileSync } from "node:fs";

import { test } from "@playwright/test";
import decodeQr from "jsqr";
import { PNG } from "pngjs";

const run = (program, ...flags) => execFileSync(program, flags.map(String), { maxBuffer: 1 << 28 });

/** Throws if qpdf finds an error, or has a warning. */
export function readPdf(bytes) {
  const path = test.info().outputPath(`${randomUUID()}.pdf`);
  writeFileSync(path, bytes);
  run("qpdf", "--check", path);
  const info = String(run("pdfinfo", "-box", "-l", 1000, path));
  const only = (page) => ["-f", page, "-l", page];
  const boxes = (name) => [...info.matchAll(new RegExp(`${name}: +(.*)`, "g"))].map(([, sides]) => sides.split(/ +/).map(Number));
  const unpacked = () => run("qpdf", "--qdf", "--object-streams=disable", path, "-").toString("latin1");
  return {
    title: info.match(/^Title: +(.*)/m)?.[1],
    /** Of each page, in whole points. */
    sizes: [...info.matchAll(/size: +([\d.]+) x ([\d.]+) pts/g)].map(([, ...sides]) => sides.map(Math.round)),
    /** Of each page, as left, bottom, right and top in points. */
    mediaBoxes: boxes("MediaBox"),
    /** Poppler would give a page without one its whole size, so these are counted in the file. */
    trimBoxes: () => boxes("TrimBox").slice(0, unpacked().split("/TrimBox").length - 1),
    hasRgb: () => /\/(Device|Cal)RGB|\/ICCBased|(^|\s)([\d.]+\s){3}(rg|RG)\s/.test(unpacked()),
    words: (page) => words(String(run("pdftotext", "-bbox", ...only(page), path, "-"))),
    fonts: () => String(run("pdffonts", path)).trim().split("\n").slice(2),
    images: () => String(run("pdfimages", "-list", path)).trim().split("\n").slice(2),
    text: (page) => String(run("pdftotext", "-raw", ...(page ? only(page) : []), path, "-")).replace(/\s+/g, " ").trim(),
    picture: (page, dotsPerInch = 72) => PNG.sync.read(run("pdftoppm", "-png", "-r", dotsPerInch, ...only(page), path)),
    lines: (page, lightness) => lines(String(run("pdftocairo", "-svg", ...only(page), path, "-")), lightness),
  };
}

/** Each word that can be selected, and how far its sides are from the page's left edge. */
function words(html) {
  const found = html.matchAll(/<word xMin="(.+?)" yMin=".+?" xMax="(.+?)" yMax=".+?">(.*?)</g);
  return [...found].map(([, left, right, word]) => ({ word, left: Number(left), right: Number(right) }));
}

/** The numbers of each line whose grey has this lightness in per cent, in its drawing's own units, which are whole. */
function lines(svg, lightness) {
  const paths = svg.matchAll(/<path [^>]*fill(?:="|:)none[^>]*stroke(?:="|:)rgb\(([\d.]+)%, ?\1%, ?\1%\)[^>]* d="([^"]*)"/g);
  return [...paths].filter(([, grey]) => Math.round(grey) === lightness).map(([, , d]) => d.match(/-?[\d.]+/g).map(Math.round).join());
}

/** The link in the QR code on a page that has one. */
export function qrLink(pdf, page) {
  const { data, width, height } = pdf.picture(page, 200);
  return decodeQr(Uint8ClampedArray.from(data), width, height).data;
}

/** The blank pixels between each edge of a picture and the nearest ink. */
export function margins({ width, height, data }) {
  const found = { left: width, right: width, top: height, bottom: height };
  for (let pixel = 0; pixel < width * height; pixel++) {
    if (data[4 * pixel + 2] > 250) continue;
    const [x, y] = [pixel % width, Math.floor(pixel / width)];
    found.left = Math.min(found.left, x);
    found.right = Math.min(found.right, width - 1 - x);
    found.top = Math.min(found.top, y);
    found.bottom = Math.min(found.bottom, height - 1 - y);
  }
  return found;
}
