//! Which pair of characters each maze of a mixture gets.

use crate::Seed;
use crate::choice::Choice;
use crate::maze::outline::BuiltInOutline;
use crate::maze::{Marks, Maze, Outline};

/// Each maze takes the first unused pair that suits it, or else the one that has waited longest.
pub(super) fn cast<'a>(mazes: impl Iterator<Item = &'a Maze>, seed: &Seed) -> Vec<Marks> {
    let mut all = Vec::from_iter(Marks::ALL.iter().copied().filter(|&marks| marks != Marks::Plain));
    let first = seed.stream().below(all.len());
    all.rotate_left(first);
    let mut cast = Vec::new();
    for maze in mazes {
        // A pair that suited a hidden figure would give it away.
        let figure = maze.plan().stages().cutting_outline().and_then(Outline::figure);
        let suited = figure.map_or_else(|| all.clone(), |figure| suited_to(figure).into());
        let last_used = |marks: &Marks| cast.iter().rposition(|used| used == marks);
        cast.extend(suited.into_iter().min_by_key(last_used));
    }
    cast
}

fn suited_to(figure: BuiltInOutline) -> [Marks; 3] {
    use Marks::*;
    match figure {
        BuiltInOutline::Heart => [Bear, Hedgehog, Duckling],
        BuiltInOutline::Star => [Rocket, Astronaut, Robot],
        BuiltInOutline::Cat => [Cat, Mouse, Dog],
        BuiltInOutline::Fish => [Fish, Crab, Penguin],
        BuiltInOutline::Rocket => [Rocket, Astronaut, Robot],
        BuiltInOutline::Tree => [Squirrel, Owl, Bear],
        BuiltInOutline::House => [Mouse, Dog, Cat],
        BuiltInOutline::Butterfly => [Caterpillar, Bee, Frog],
        BuiltInOutline::Car => [Car, Robot, Dog],
        BuiltInOutline::Duck => [Duckling, Frog, Fish],
        BuiltInOutline::Flower => [Bee, Caterpillar, Rabbit],
        BuiltInOutline::Moon => [Astronaut, Owl, Ghost],
        BuiltInOutline::Ghost => [Ghost, Owl, Cat],
        BuiltInOutline::Dinosaur => [Dinosaur, Frog, Caterpillar],
        BuiltInOutline::Boat => [Ship, Penguin, Crab],
        BuiltInOutline::Rabbit => [Rabbit, Hedgehog, Squirrel],
    }
}
