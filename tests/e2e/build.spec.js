// The build scripts, run on stand-ins for Trunk and its output. These tests need no browser.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { expect, test } from "@playwright/test";

import { ROOT, finish } from "./support/other-builds.js";
import { PAGES } from "./support/pages.js";
import { FIXED_ROUTES, ROUTES } from "./support/routes.js";

const PROGRAMS = [...new Set(ROUTES.map(({ program }) => program)), "worker"];
const BUILT = PROGRAMS.flatMap((program) => [`primrose-${program}.js`, `primrose-${program}_bg.wasm`]);
const STAGED = {
  "index.html": `<title>Primrose: mazes and dungeons</title>
    <meta property="og:image" content="preview.png">
    ${BUILT.map((file) => `<meta content="${file}">`).join("")}`,
  ...Object.fromEntries(BUILT.map((file) => [file, `contents of ${file}`])),
  "icon.svg": "icon",
  "manifest.webmanifest": "manifest",
};

const read = (...path) => readFileSync(join(...path), "utf8");
const digest = (text) => createHash("sha256").update(text).digest("hex");

function folderOf(name, files, mode) {
  const folder = test.info().outputPath(name);
  mkdirSync(folder, { recursive: true });
  for (const [file, text] of Object.entries(files)) writeFileSync(join(folder, file), text, { mode });
  return folder;
}

/** Runs scripts/build with tools that only print how they were called, and without conda. */
function buildWithTrunk(version, base) {
  const tools = {
    trunk: `if [ "$1" = --version ]; then echo "trunk ${version}"; else echo "exempt $MSYS2_ARG_CONV_EXCL in trunk $*"; fi`,
    cargo: 'echo "CFLAGS=$CFLAGS cargo $*"',
    rustc: "pwd",
    micromamba: "exit 1",
  };
  folderOf("tools/cargo/bin", Object.fromEntries(Object.entries(tools).map(([name, line]) => [name, `#!/bin/sh\n${line}\n`])), 0o755);
  const env = { ...process.env, PRIMROSE_TOOLS: test.info().outputPath("tools") };
  return execFileSync("bash", [join(ROOT, "scripts/build"), base], { env, encoding: "utf8", stdio: "pipe" });
}

test("each program's files are named by their contents, in every page and in the offline list", () => {
  const site = folderOf("site", STAGED);
  finish(site, "/primrose/");
  for (const file of BUILT) {
    const [, program, extension] = file.match(/-([a-z]+).*\.(.*)/);
    const contents = STAGED[file];
    const name = `${program}-${digest(contents).slice(0, 16)}.${extension}`;
    expect(read(site, name)).toBe(contents);
    for (const page of ["index.html", "404.html", "learn/dungeon/index.html"]) expect(read(site, page)).toContain(`"${name}"`);
    expect(read(site, "sw.js")).toContain(`"${name}": "${digest(contents)}"`);
  }
  expect(readdirSync(site).filter((name) => /\.(js|wasm)$/.test(name))).toHaveLength(BUILT.length + 1);
});

test("each route of the table has its own title, a picture that is shipped, and a link for the other tests", () => {
  const site = folderOf("site", STAGED);
  finish(site, "/primrose/");
  for (const { path, picture, title } of FIXED_ROUTES) {
    expect(read(site, path, "index.html")).toContain(`<title>${title}</title>`);
    expect(read(site, path, "index.html")).toContain(`content="/primrose/${picture}"`);
    expect(read(ROOT, "index.html")).toContain(`rel="copy-file" href="assets/${picture}"`);
    expect(PAGES.some(([link]) => `/${link.split(/[?#]/)[0]}/`.startsWith(`${path}/`)), path).toBe(true);
  }
});

test("a build without its worker fails", () => {
  const site = folderOf("site", STAGED);
  rmSync(join(site, "primrose-worker_bg.wasm"));
  expect(() => finish(site, "/")).toThrow("primrose-worker_bg.wasm");
});

test("an origin and a base keep the characters that are special to sed and to Bash", () => {
  const site = folderOf("site", STAGED);
  const [origin, base] = ["https://[::1]:8080", String.raw`/a&b|c\1\n.*$HOME/`];
  finish(site, base, { SITE_ORIGIN: origin });
  expect(read(site, "learn/index.html")).toContain(`content="${origin}${base}preview.png"`);
  expect(read(site, "learn/index.html")).toContain("<title>Prim's algorithm, step by step · Primrose</title>");
});

// Trunk reads the first as an address, and hands it on as the second.
for (const base of ["C:/Program Files/Git/repo/", "c:/Program%20Files/Git/repo/", "D:\\repo\\"]) {
  test(`the base ${base} is refused as a Windows path`, () => {
    expect(() => finish(folderOf("site", STAGED), base)).toThrow("the base path has become a Windows path");
  });
}

test("the base goes to Trunk in an argument that Git Bash is told to leave alone", () => {
  expect(buildWithTrunk("0.21.14", "repo")).toMatch(/exempt (--public-url=) in trunk build .*\1\/repo\/ /);
});

test("a Trunk that is too old is replaced, by one that GCC 16 can build", () => {
  for (const version of ["0.20.3", "0.21.2", "0.22.0-beta.1"]) expect(buildWithTrunk(version, "/")).toContain("-D__EVEX512__ cargo install trunk");
  for (const version of ["0.21.3", "0.21.14", "0.22.1"]) expect(buildWithTrunk(version, "/")).not.toContain("install trunk");
});
