// Winning moves, worked out from what the native command prints.
import { button, command, commandJson, status } from "./test.js";

/** The directions from cell to cell along a square maze's solution. */
export const cellSteps = (options) => stepsThrough(commandJson(`maze ${options}`));

/** The same from a maze's JSON. It goes by centres, as an outline's rows differ in length. */
export function stepsThrough({ solution, centres }) {
  const names = { "0,-1": "Up", "1,0": "Right", "0,1": "Down", "-1,0": "Left" };
  const places = solution.map((cell) => centres[cell]);
  return places.slice(1).map((place, index) => names[place.map((value, axis) => Math.sign(value - places[index][axis]))]);
}

/** The labyrinth takes two moves a cell. */
export const tileSteps = (options) => cellSteps(options).flatMap((way) => [way, way]);

export async function pressArrows(page, ways) {
  for (const way of ways) await page.keyboard.press(`Arrow${way}`);
}

export async function giveUp(page) {
  await button(page, "Give up").click();
  await button(page, "Show the answer").click();
}

/** The doors that Prim takes among some of the rooms, as `{ from, to, cost }`, as far as they are joined. */
function primAmong(rooms, { doors, start }) {
  const both = doors.flatMap(([a, b, cost]) => [{ from: a, to: b, cost }, { from: b, to: a, cost }]);
  const cheapestFirst = both.filter(({ to }) => rooms.includes(to)).sort((a, b) => a.cost - b.cost);
  const taken = [];
  const isVisited = (room) => room === start || taken.some(({ to }) => to === room);
  const cheapest = () => cheapestFirst.find(({ from, to }) => isVisited(from) && !isVisited(to));
  while (cheapest()) taken.push(cheapest());
  return taken;
}

/** A dungeon, with the doors `taken` to win it. */
export function primsDoors(options) {
  const dungeon = commandJson(`dungeon ${options}`);
  return { ...dungeon, taken: primAmong(dungeon.rooms, dungeon) };
}

/** A vault, with its `empty` rooms and the doors `taken` to win it. */
export function vaultDoors(options) {
  const vault = commandJson(`vault ${options}`);
  const empty = vault.rooms.filter((room) => !vault.orbs.includes(room));
  const choices = empty.reduce((sets, room) => sets.flatMap((set) => [set, [...set, room]]), [vault.orbs]);
  const wins = (doors, index) => doors.length === choices[index].length - 1 && doors.reduce((sum, { cost }) => sum + cost, 0) === vault.budget;
  return { ...vault, empty, taken: choices.map((rooms) => primAmong(rooms, vault)).find(wins) };
}

export const vaultDoor = (page, { from, to, cost }) => button(page, new RegExp(`^Door ${[from, to].sort().join(" to ")}, cost ${cost}`));

/** Types each room's letter, which takes the cheapest door into it. */
export async function typeRooms(page, doors) {
  await status(page).waitFor();
  await page.keyboard.type(doors.map(({ to }) => to.toLowerCase()).join(""));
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
