// The site's routes, from the table that the build reads.
import { readFileSync } from "node:fs";

const rows = readFileSync(new URL("../../../routes.tsv", import.meta.url), "utf8").trim().split("\n");

export const ROUTES = rows
  .filter((row) => !row.startsWith("#"))
  .map((row) => row.split("\t"))
  .map(([path, program, picture, title, description]) => ({ path, program, picture, title, description }));

/** The routes that have a file of their own. */
export const FIXED_ROUTES = ROUTES.filter(({ title }) => title);
