// A loopback server that behaves as GitHub Pages does.
import { readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const BASE = "/primrose/";
export const SITE = fileURLToPath(new URL("../../../target/site", import.meta.url));

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

const zipped = new Map();

function gzipped(file) {
  const key = `${file} ${statSync(file).mtimeMs}`;
  if (!zipped.has(key)) zipped.set(key, gzipSync(readFileSync(file)));
  return zipped.get(key);
}

/**
 * Serves each folder of `sites` at its base path. Change `sites` to deploy again.
 * An address in place of a folder is where the site has moved to, as on adding a custom domain.
 */
export async function servePages(sites = { [BASE]: SITE }) {
  const sent = [];
  const server = createServer((request, response) => {
    const { pathname, search } = new URL(request.url, "http://localhost");
    const base = Object.keys(sites).find((candidate) => `${pathname}/`.startsWith(candidate));
    if (!base) return response.writeHead(404).end();
    if (sites[base].startsWith("http://")) return response.writeHead(301, { location: sites[base] + pathname.slice(base.length) + search }).end();

    const kind = (path) => statSync(path, { throwIfNoEntry: false });
    let file = join(sites[base], normalize(`/${pathname.slice(base.length)}`));
    if (kind(file)?.isDirectory()) {
      if (!pathname.endsWith("/")) return response.writeHead(301, { location: `${pathname}/${search}` }).end();
      file = join(file, "index.html");
    }
    const found = kind(file)?.isFile();
    if (!found) file = join(sites[base], "404.html");

    const body = gzipped(file);
    sent.push({ path: pathname, bytes: request.method === "HEAD" ? 0 : body.length });
    response.writeHead(found ? 200 : 404, {
      "content-type": TYPES[extname(file)] ?? "application/octet-stream",
      "content-encoding": "gzip",
      "cache-control": "max-age=600",
      "access-control-allow-origin": "*",
    });
    response.end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const origin = `http://127.0.0.1:${server.address().port}`;
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { origin, url: origin + BASE, sites, sent, close };
}
