//! Who stands at a maze's start, and what they are looking for.

use std::str::FromStr;

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::character::Character;
use crate::Invalid;
use crate::choice::Choice;

/// The pictures at a maze's start and finish.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Marks {
    /// Only a dot and a star.
    #[default]
    #[strum(message = "Dot and star")]
    Plain,
    /// Mouse and cheese.
    #[strum(message = "Mouse and cheese")]
    Mouse,
    /// Rocket and planet.
    #[strum(message = "Rocket and planet")]
    Rocket,
    /// Bee and flower.
    #[strum(message = "Bee and flower")]
    Bee,
    /// Rabbit and carrot.
    #[strum(message = "Rabbit and carrot")]
    Rabbit,
    /// Dog and bone.
    #[strum(message = "Dog and bone")]
    Dog,
    /// Ship and treasure.
    #[strum(message = "Ship and treasure")]
    Ship,
    /// Cat and wool.
    #[strum(message = "Cat and wool")]
    Cat,
    /// Fish and coral.
    #[strum(message = "Fish and coral")]
    Fish,
    /// Owl and nest.
    #[strum(message = "Owl and nest")]
    Owl,
    /// Squirrel and acorn.
    #[strum(message = "Squirrel and acorn")]
    Squirrel,
    /// Caterpillar and apple.
    #[strum(message = "Caterpillar and apple")]
    Caterpillar,
    /// Car and garage.
    #[strum(message = "Car and garage")]
    Car,
    /// Duckling and duck.
    #[strum(message = "Duckling and duck")]
    Duckling,
    /// Astronaut and moon.
    #[strum(message = "Astronaut and moon")]
    Astronaut,
    /// Ghost and castle.
    #[strum(message = "Ghost and castle")]
    Ghost,
    /// Dinosaur and egg.
    #[strum(message = "Dinosaur and egg")]
    Dinosaur,
    /// Bear and honey.
    #[strum(message = "Bear and honey")]
    Bear,
    /// Frog and lily.
    #[strum(message = "Frog and lily")]
    Frog,
    /// Penguin and iceberg.
    #[strum(message = "Penguin and iceberg")]
    Penguin,
    /// Hedgehog and cake.
    #[strum(message = "Hedgehog and cake")]
    Hedgehog,
    /// Robot and battery.
    #[strum(message = "Robot and battery")]
    Robot,
    /// Crab and sandcastle.
    #[strum(message = "Crab and sandcastle")]
    Crab,
}

macro_rules! pair {
    ($($name:literal),+) => {
        [$(Character(include_str!(concat!("characters/", $name, ".svg")))),+]
    };
}

impl Marks {
    /// The pictures for the start and the finish. The plain marks have none.
    pub(crate) fn characters(self) -> Option<[Character; 2]> {
        Some(match self {
            Self::Plain => return None,
            Self::Mouse => pair!("mouse", "cheese"),
            Self::Rocket => pair!("rocket", "planet"),
            Self::Bee => pair!("bee", "flower"),
            Self::Rabbit => pair!("rabbit", "carrot"),
            Self::Dog => pair!("dog", "bone"),
            Self::Ship => pair!("ship", "treasure"),
            Self::Cat => pair!("cat", "wool"),
            Self::Fish => pair!("fish", "coral"),
            Self::Owl => pair!("owl", "nest"),
            Self::Squirrel => pair!("squirrel", "acorn"),
            Self::Caterpillar => pair!("caterpillar", "apple"),
            Self::Car => pair!("car", "garage"),
            Self::Duckling => pair!("duckling", "duck"),
            Self::Astronaut => pair!("astronaut", "moon"),
            Self::Ghost => pair!("ghost", "castle"),
            Self::Dinosaur => pair!("dinosaur", "egg"),
            Self::Bear => pair!("bear", "honey"),
            Self::Frog => pair!("frog", "lily"),
            Self::Penguin => pair!("penguin", "iceberg"),
            Self::Hedgehog => pair!("hedgehog", "cake"),
            Self::Robot => pair!("robot", "battery"),
            Self::Crab => pair!("crab", "sandcastle"),
        })
    }
}

impl Choice for Marks {
    const NOUN: &'static str = "marks";
}

impl FromStr for Marks {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        Self::from_name(text)
    }
}
