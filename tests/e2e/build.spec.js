// The build scripts, run on stand-ins for Trunk and its output. These tests need no browser.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

import { expect, test } from "@playwright/test";
import { PNG } from "pngjs";

import { ROOT, finish } from "./support/other-builds.js";
import { SITE } from "./support/pages-server.js";
import { PAGES } from "./support/pages.js";
import { FIXED_ROUTES, ROUTES } from "./support/routes.js";

const PROGRAMS = [...new Set(ROUTES.map(({ program }) => program)), "worker"];
const BUILT = PROGRAMS.flatMap((program) => [`primrose-${program}.js`, `primrose-${program}_bg.wasm`]);
const STAGED = {
  "index.html": readFileSync(join(ROOT, "index.html"), "utf8"),
  ...Object.fromEntries(BUILT.map((file) => [file, `contents of ${file}`])),
  "art/stone.svg": "stone",
  "icon.svg": "icon",
  "licences.txt": "notices",
  "manifest.webmanifest": "manifest",
};

const read = (...path) => readFileSync(join(...path), "utf8");
const digest = (text) => createHash("sha256").update(text).digest("hex");

function folderOf(name, files, mode) {
  const folder = test.info().outputPath(name);
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), text, { mode });
  }
  return folder;
}

/** Runs scripts/build with tools that only print how they were called, and without conda. */
function buildWithTrunk(version, base) {
  const tools = {
    trunk: `if [ "$1" = --version ]; then echo "trunk ${version}"; else echo "exempt $MSYS2_ARG_CONV_EXCL in trunk $*"; fi`,
    cargo: 'echo "CFLAGS=$CFLAGS cargo $*"',
    "cargo-about": "exit 1",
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

test("each route of the table has its own words, a picture that is shipped, and a link for the other tests", () => {
  const site = folderOf("site", STAGED);
  finish(site, "/primrose/");
  for (const { path, picture, title, description } of FIXED_ROUTES) {
    const page = read(site, path, "index.html");
    expect(page).toContain(`<title>${title}</title>`);
    expect(page).toContain(`"og:title" content="${title}"`);
    expect(page).toContain(`"description" content="${description}"`);
    expect(page).toContain(`"og:description" content="${description}"`);
    expect(page).toContain(`"og:image" content="/primrose/${picture}"`);
    expect(PNG.sync.read(readFileSync(join(SITE, picture)))).toMatchObject({ width: 1200, height: 630 });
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
  expect(read(site, "learn/index.html")).toContain(`content="${origin}${base.replace("&", "&amp;")}previews/learn.png"`);
  expect(read(site, "learn/index.html")).toContain("<title>Prim's algorithm, step by step · Primrose</title>");
});

test("the page has the addresses of the source and the manual only if the deployment gives them, and escapes them", () => {
  const site = folderOf("site", STAGED);
  finish(site, "/", { SITE_SOURCE: 'https://example.org/?a=1&b="><i>\\1\n2', SITE_MANUAL: "" });
  expect(read(site, "404.html")).toContain('data-source="https://example.org/?a=1&amp;b=&quot;&gt;&lt;i&gt;\\1&#10;2" data-manual="">');
});

test("licences.txt lists exactly the crates of the web app", () => {
  const tree = "tree --frozen --no-default-features --features web --target wasm32-unknown-unknown --edges normal --prefix none";
  const lines = execFileSync("cargo", tree.split(" "), { cwd: ROOT, encoding: "utf8" });
  const crates = (text, pattern) => new Set(Array.from(text.matchAll(pattern), ([, name, version]) => `${name} ${version}`));
  expect(crates(read(SITE, "licences.txt"), /^ {2}([\w-]+) (\d+\.\d+\.\S+)$/gm)).toEqual(crates(lines, /^(\S+) v(\S+)/gm));
});

test("licences.txt is plain text, with the notices of Primrose, the standard library and the font", () => {
  const notices = read(SITE, "licences.txt");
  for (const words of ["The Primrose contributors", "Rust standard library", "UNICODE LICENSE V3", "Bitstream, Inc.", "Copyright © WHATWG"]) {
    expect(notices).toContain(words);
  }
  expect(notices).not.toMatch(/&(#\w+|quot|lt|amp);|<year>|registry|\r/);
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

test("a missing cargo-about is built with its command", () => {
  expect(buildWithTrunk("0.21.14", "/")).toMatch(/cargo install cargo-about .* --features cli/);
});
