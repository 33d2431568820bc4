// Further builds of the site, made from the compiled one by the build's own finishing step.
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, readFileSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

import { BASE, SITE } from "./pages-server.js";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

/** Appended to a wasm file, it changes the bytes and nothing else. */
const EMPTY_SECTION = Buffer.from([0, 2, 1, 120]);

/** Runs the finishing step on a folder, as Trunk does. */
export function finish(folder, base, variables = {}) {
  const trunk = { TRUNK_PROFILE: "release", TRUNK_STAGING_DIR: folder, TRUNK_SOURCE_DIR: ROOT, TRUNK_PUBLIC_URL: base };
  execFileSync("bash", [join(ROOT, "scripts/lib/finish-site.sh")], { env: { ...process.env, ...trunk, ...variables }, stdio: "pipe" });
}

/** Its wasm files have other bytes and other names, and its page has `<html data-build="second">`. */
export function rebuild(folder, base) {
  cpSync(SITE, folder, { recursive: true, filter: (path) => [SITE, join(SITE, "art")].includes(path) || statSync(path).isFile() });
  rmSync(join(folder, "sw.js"));
  let page = readFileSync(join(folder, "index.html"), "utf8").replaceAll(BASE, base).replace("<html", '<html data-build="second"');
  for (const name of readdirSync(folder).filter((name) => /\.(js|wasm)$/.test(name))) {
    const renamed = `primrose-${name.split("-")[0]}${name.endsWith(".js") ? ".js" : "_bg.wasm"}`;
    renameSync(join(folder, name), join(folder, renamed));
    page = page.replaceAll(name, renamed);
    if (name.endsWith(".wasm")) appendFileSync(join(folder, renamed), EMPTY_SECTION);
  }
  writeFileSync(join(folder, "index.html"), page);
  finish(folder, base);
  return folder;
}
