// One link for each kind of page, with the heading that it shows.
export const PAGES = [
  ["", "Mazes and dungeons"],
  ["game/9/6/6", "Labyrinth"],
  ["dungeon/9/25", "Dungeon 9"],
  ["game/9/6/6?keys=4&gems=3&lantern=1", "Labyrinth"],
  ["vault/9/20", "Vault"],
  ["adventure", "The adventure"],
  ["adventure/3", "Draw a line"],
  ["maze/9/8/8?shape=circle&distances=1", "Maze 9"],
  ["maze/9/25/25?outline=cat&marks=mouse&loops=20", "Maze 9"],
  ["worksheet/9?count=2", "Worksheets"],
  ["worksheet/9?count=4&to=medium&shape=mixed&paper=6x9&title-page=1&plain=1", "Puzzle book"],
  ["learn?step=3&beside=kruskal&choose=1", "Prim, step by step"],
  ["learn/dungeon?edges=0_1_2&vertices=A~B", "Dungeon of 2"],
  ["daily", "Puzzles for"],
  ["game/42/4/3#replay=Uk.de4101df", "Labyrinth"],
  ["game/1/0/0", "This link does not work"],
];
