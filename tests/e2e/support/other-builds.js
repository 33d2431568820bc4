// Further builds of the site, made from the compiled one by the build's own finishing step.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { appendFileSync, cpSync, readFileSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

import { BASE, SITE } from "./pages-server.js";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

/** Its wasm has other bytes and another name, and its page has `<html data-build="second">`. */
export function rebuild(folder, base) {
  cpSync(SITE, folder, { recursive: true, filter: (path) => path === SITE || statSync(path).isFile() });
  rmSync(join(folder, "sw.js"));
  let page = readFileSync(join(folder, "index.html"), "utf8").replaceAll(BASE, base).replace("<html", '<html data-build="second"');
  for (const name of readdirSync(folder).filter((name) => name.startsWith("primrose-"))) {
    const renamed = name.endsWith(".js") ? "primrose-web-second.js" : "primrose-web-second_bg.wasm";
    renameSync(join(folder, name), join(folder, renamed));
    page = page.replaceAll(name, renamed);
  }
  // An empty custom section changes the wasm's bytes, and the page's integrity hash must follow.
  const wasm = join(folder, "primrose-web-second_bg.wasm");
  const integrity = () => createHash("sha384").update(readFileSync(wasm)).digest("base64");
  const before = integrity();
  appendFileSync(wasm, Buffer.from([0, 2, 1, 120]));
  writeFileSync(join(folder, "index.html"), page.replace(before, integrity()));
  const env = { ...process.env, TRUNK_PROFILE: "release", TRUNK_STAGING_DIR: folder, TRUNK_SOURCE_DIR: ROOT, TRUNK_PUBLIC_URL: base };
  execFileSync("bash", [join(ROOT, "scripts/lib/finish-site.sh")], { env, stdio: "inherit" });
  return folder;
}
