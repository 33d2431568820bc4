/** Sam wins `/game/42/4/3` in 12 moves. */
export const RACE = "game/42/4/3#race=Uk.de4101df&name=Sam";

// One link for each kind of page, with the heading that it shows.
export const PAGES = [
  ["", "Mazes and dungeons"],
  ["game/9/6/6", "Labyrinth"],
  ["dungeon/9/25", "Dungeon 9"],
  ["game/9/6/6?keys=4&gems=3&lantern=1", "Labyrinth"],
  ["game/9/8/8?look=1", "Labyrinth"],
  [RACE, "Labyrinth"],
  ["vault/9/20", "Vault"],
  ["adventure", "The adventure"],
  ["adventure/3", "Draw a line"],
  ["maze/9/8/8?shape=circle&distances=1", "Maze 9"],
  ["maze/9/25/25?outline=cat&marks=mouse&loops=20", "Maze 9"],
  ["maze/9/25/25?outline=cat&marks=mouse&design=1", "Maze 9"],
  ["maze/9/13/13?outline=duck&reveal=1", "Hidden picture 9"],
  ["worksheet/9?count=2", "Worksheets"],
  ["worksheet/9?count=4&to=medium&shape=mixed&paper=6x9&title-page=1&plain=1", "Puzzle book"],
  ["learn?step=3&beside=kruskal&choose=1", "Prim, step by step"],
  ["learn?exercise=9&size=12&method=table&step=3&choose=1", "Prim, step by step"],
  ["learn?exercise=9&size=12&method=kruskal&step=10", "Kruskal, step by step"],
  ["learn?exercise=9&test=1#attempt=0~1", "Test"],
  ["class/9#names=Ann~Bo", "Set a class"],
  ["learn/dungeon?edges=0_1_2&vertices=A~B", "Dungeon of 2"],
  ["daily", "Puzzles for"],
  ["game/42/4/3#replay=Uk.de4101df", "Labyrinth"],
  ["game/1/0/0", "This link does not work"],
];
