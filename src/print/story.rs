//! Which pair of characters each maze of a mixture gets.

use crate::Seed;
use crate::choice::Choice;
use crate::maze::outline::BuiltInOutline;
use crate::maze::{Marks, Maze, Outline};

/// Each maze takes, of the pairs that suit it, the one that has waited longest.
pub(super) fn cast<'a>(mazes: impl Iterator<Item = &'a Maze>, seed: &Seed) -> Vec<Marks> {
    let mut waiting =
        Vec::from_iter(Marks::ALL.iter().copied().filter(|&marks| marks != Marks::Plain));
    let first = seed.stream().below(waiting.len());
    waiting.rotate_left(first);
    let pair_for = |maze: &Maze| {
        // A pair that suited a hidden figure would give it away.
        let figure = maze.plan().stages().cutting_outline().and_then(Outline::figure);
        let suits = |marks: &Marks| figure.is_none_or(|figure| suited_to(figure).contains(marks));
        let turn = waiting.iter().position(suits).expect("every figure has its pairs");
        let marks = waiting.remove(turn);
        waiting.push(marks);
        marks
    };
    mazes.map(pair_for).collect()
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
