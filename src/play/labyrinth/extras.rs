//! What a labyrinth may hold besides walls.

use strum::VariantArray;

use crate::english::{count, list};
use crate::maze::Size;
use crate::{ErrorKind, Invalid};

/// The extras that a link asks for. A maze with too few dead ends gets fewer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Extras {
    pub keys: usize,
    pub gems: usize,
    pub has_lantern: bool,
    /// The whole maze is shown until the first step, and is then walked from memory.
    pub has_look: bool,
}

impl Extras {
    pub const MOST_KEYS: usize = Key::VARIANTS.len();
    pub const MOST_GEMS: usize = 20;
    pub const LONGEST_SIDE_FOR_A_LOOK: usize = 20;
    pub const ONLY_A_LOOK: Self = Self { keys: 0, gems: 0, has_lantern: false, has_look: true };

    /// Refuses a look at a maze that a phone could not show whole.
    pub fn suiting(self, size: Size) -> Result<Self, Invalid> {
        let side = Self::LONGEST_SIDE_FOR_A_LOOK;
        if self.has_look && size.width().max(size.height()) > side {
            let why = format!(
                "A labyrinth to walk from memory can be at most {side} by {side}, not {size}."
            );
            return Err(ErrorKind::OutOfRange.because(why));
        }
        Ok(self)
    }

    /// `2 keys, 1 gem and a lantern`, or nothing.
    pub fn describe(self) -> String {
        let things = [
            (self.keys > 0).then(|| count(self.keys, "key")),
            (self.gems > 0).then(|| count(self.gems, "gem")),
            self.has_lantern.then(|| "a lantern".to_owned()),
        ];
        list(&things.into_iter().flatten().collect::<Vec<_>>(), "and")
    }
}

/// A key and its gate share a shape and a colour. They are met in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub(crate) enum Key {
    Circle,
    Square,
    Triangle,
    Cross,
}

impl Key {
    pub fn name(self) -> &'static str {
        match self {
            Self::Circle => "red circle",
            Self::Square => "blue square",
            Self::Triangle => "purple triangle",
            Self::Cross => "brown cross",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Item {
    Key(Key),
    Gate(Key),
    /// A gem, with its number among the labyrinth's gems.
    Gem(usize),
}

impl Item {
    pub fn name(self) -> String {
        match self {
            Self::Key(key) => format!("the {} key", key.name()),
            Self::Gate(key) => format!("the {} gate", key.name()),
            Self::Gem(_) => "a gem".to_owned(),
        }
    }
}

/// What has been picked up.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Pouch {
    /// How many keys are held. Each lies behind the gate before it, so those held are always the
    /// first few.
    pub keys: usize,
    /// A bit for each gem.
    gems: u32,
}

impl Pouch {
    pub fn gems(self) -> usize {
        self.gems.count_ones() as usize
    }

    /// Whether a thing is picked up, or for a gate, unlocked.
    pub fn has(self, item: Item) -> bool {
        match item {
            Item::Key(key) | Item::Gate(key) => (key as usize) < self.keys,
            Item::Gem(number) => self.gems >> number & 1 == 1,
        }
    }

    pub fn take(&mut self, item: Item) {
        match item {
            Item::Key(key) => self.keys = self.keys.max(key as usize + 1),
            Item::Gem(number) => self.gems |= 1 << number,
            Item::Gate(_) => {}
        }
    }
}
