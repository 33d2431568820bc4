// Winning moves, worked out from what the native command prints.
import { command, commandJson } from "./test.js";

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

/** The doors that Prim takes, as `{ from, to, cost }`, with the dungeon that they are in. */
export function primsDoors(options) {
  const dungeon = commandJson(`dungeon ${options}`);
  const both = dungeon.doors.flatMap(([a, b, cost]) => [{ from: a, to: b, cost }, { from: b, to: a, cost }]);
  const visited = [dungeon.start];
  const taken = [];
  while (visited.length < dungeon.rooms.length) {
    const leaving = both.filter(({ from, to }) => visited.includes(from) && !visited.includes(to));
    taken.push(leaving.sort((a, b) => a.cost - b.cost)[0]);
    visited.push(taken.at(-1).to);
  }
  return { ...dungeon, taken };
}

/** Walks by the map and pays at the room's doors. `press` is how a button is pressed. */
export async function takeDoors(page, doors, press = (button) => button.click()) {
  for (const { from, to, cost } of doors) {
    const room = (name) => page.getByRole("region", { name: `Room ${name}` });
    await page.locator(".room").waitFor();
    if (!(await room(from).isVisible())) await press(page.getByRole("button", { name: `Walk to ${from}` }));
    await press(room(from).getByRole("button", { name: `Door to ${to}, cost ${cost}` }));
    await room(to).waitFor();
  }
}

/** The corners of a maze's solution, read from the command's SVG. */
export function routePoints(options) {
  const [, path] = command(`maze ${options} --solution --format svg`).match(/id="solution">\s*<path[^>]* d="([^"]+)"/);
  const points = [];
  for (const [, kind, numbers] of path.matchAll(/([Mhvla])([-\d ]+)/g)) {
    const values = numbers.split(" ").map(Number);
    const [x, y] = { h: [values[0], 0], v: [0, values[0]] }[kind] ?? values.slice(-2);
    const last = points.at(-1) ?? { x: 0, y: 0 };
    points.push({ x: last.x + x, y: last.y + y });
  }
  return points;
}
