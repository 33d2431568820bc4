// Winning moves, worked out from what the native command prints.
import { commandJson } from "./test.js";

/** The directions from cell to cell along a square maze's solution. */
export function cellSteps(options) {
  const { solution, width } = commandJson(`maze ${options}`);
  const names = { [-width]: "Up", 1: "Right", [width]: "Down", [-1]: "Left" };
  return solution.slice(1).map((cell, index) => names[cell - solution[index]]);
}

/** The labyrinth takes two moves a cell. */
export const tileSteps = (options) => cellSteps(options).flatMap((way) => [way, way]);

export async function pressArrows(page, ways) {
  for (const way of ways) await page.keyboard.press(`Arrow${way}`);
}
