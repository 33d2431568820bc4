//! The pictures at a maze's ends. They are black lines and shapes, so any printer does them justice.

use std::str::FromStr;

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use crate::Invalid;
use crate::choice::Choice;

/// Who is at a maze's start, and what they are looking for.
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
}

/// One picture, as SVG path data in a square of 100.
#[derive(Clone, Copy)]
pub(crate) struct Art {
    pub lines: &'static str,
    pub solids: &'static str,
}

impl Marks {
    /// The pictures for the start and the finish. The plain marks have none.
    pub(crate) fn art(self) -> Option<[Art; 2]> {
        match self {
            Self::Plain => None,
            Self::Mouse => Some([MOUSE, CHEESE]),
            Self::Rocket => Some([ROCKET, PLANET]),
            Self::Bee => Some([BEE, FLOWER]),
            Self::Rabbit => Some([RABBIT, CARROT]),
            Self::Dog => Some([DOG, BONE]),
            Self::Ship => Some([SHIP, TREASURE]),
        }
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

const MOUSE: Art = Art {
    lines: "M60 46C40 30 16 44 16 68 16 78 22 80 30 80L84 80C92 78 96 72 96 70 92 62 84 56 77 \
            52 M55 40C55 33 60 28 67 28 74 28 79 33 79 40 79 47 74 52 67 52 60 52 55 47 55 40 \
            M62 40C62 37 64 35 67 35 70 35 72 37 72 40 72 43 70 45 67 45 64 45 62 43 62 40 M16 \
            70C0 66 2 48 8 38 12 30 10 22 4 20 M34 80 32 88 40 88 M68 80 68 88 76 88 M88 72 82 \
            90 M90 72 94 88",
    solids: "M78 63C78 62 79 61 80 61 81 61 82 62 82 63 82 64 81 65 80 65 79 65 78 64 78 63 M94 \
             69C94 68 95 67 96 67 97 67 98 68 98 69 98 70 97 71 96 71 95 71 94 70 94 69",
};

const CHEESE: Art = Art {
    lines: "M4 46 96 46 96 84 4 84 4 72C14 72 14 58 4 58L4 46 64 16C80 20 92 32 96 46 M26 68C26 \
            64 30 60 34 60 38 60 42 64 42 68 42 72 38 76 34 76 30 76 26 72 26 68 M67 64C67 59 \
            71 55 76 55 81 55 85 59 85 64 85 69 81 73 76 73 71 73 67 69 67 64 M55 33C55 31 58 \
            29 62 29 66 29 69 31 69 33 69 35 66 37 62 37 58 37 55 35 55 33",
    solids: "M53 56C53 55 54 54 55 54 56 54 57 55 57 56 57 57 56 58 55 58 54 58 53 57 53 56 M54 \
             76C54 75 55 74 56 74 57 74 58 75 58 76 58 77 57 78 56 78 55 78 54 77 54 76",
};

const ROCKET: Art = Art {
    lines: "M50 2C70 20 70 50 64 74L36 74C30 50 30 20 50 2 M39 18 61 18 M42 38C42 34 46 30 50 \
            30 54 30 58 34 58 38 58 42 54 46 50 46 46 46 42 42 42 38 M41 80C40 88 46 92 50 99 \
            54 92 60 88 59 80",
    solids: "M33 52 18 68 18 86 36 74 33 52 M67 52 82 68 82 86 64 74 67 52",
};

const PLANET: Art = Art {
    lines: "M21 50C21 34 34 21 50 21 66 21 79 34 79 50 79 66 66 79 50 79 34 79 21 66 21 50 M22 \
            54C-14 78 8 84 54 62 100 40 112 16 74 33 M34 36C38 31 43 29 48 28 M12 12 12 24 M6 \
            18 18 18 M86 76 86 88 M80 82 92 82",
    solids: "M57 45C57 43 58 42 60 42 62 42 63 43 63 45 63 47 62 48 60 48 58 48 57 47 57 45 M40 \
             51C40 50 41 49 42 49 43 49 44 50 44 51 44 52 43 53 42 53 41 53 40 52 40 51",
};

const BEE: Art = Art {
    lines: "M12 62C12 49 29 38 50 38 71 38 88 49 88 62 88 75 71 86 50 86 29 86 12 75 12 62 M44 \
            38C20 22 30 2 44 8 52 12 50 28 46 38 M52 38C52 12 72 6 74 20 74 28 64 36 56 38 M80 \
            46 86 30 M85 52 95 40 M74 70C78 73 81 72 84 69",
    solids: "M74 58C74 57 75 56 76 56 77 56 78 57 78 58 78 59 77 60 76 60 75 60 74 59 74 58 M84 \
             29C84 28 85 27 86 27 87 27 88 28 88 29 88 30 87 31 86 31 85 31 84 30 84 29 M93 \
             39C93 38 94 37 95 37 96 37 97 38 97 39 97 40 96 41 95 41 94 41 93 40 93 39 M12 58 \
             2 62 12 66 M28 43 35 41 35 83 28 81 M49 39 56 39 56 85 49 85",
};

const FLOWER: Art = Art {
    lines: "M42 22C27 -3 73 -3 58 22 71 -4 94 36 65 35 94 34 71 74 58 48 73 73 27 73 43 48 29 \
            74 6 34 35 35 6 36 29 -4 42 22 M50 56 50 98 M50 90C50 76 64 70 78 70 76 84 64 90 50 \
            90 M50 86C50 74 36 68 22 68 24 80 36 86 50 86",
    solids: "M44 35C44 32 47 29 50 29 53 29 56 32 56 35 56 38 53 41 50 41 47 41 44 38 44 35",
};

const RABBIT: Art = Art {
    lines: "M33 50C20 24 22 2 32 2 42 2 46 26 45 46L55 46C54 26 58 2 68 2 78 2 80 24 67 50 92 \
            64 84 98 50 98 16 98 8 64 33 50 M33 16 38 40 M67 16 62 40 M50 80 50 84C48 89 43 89 \
            41 86 M50 84C52 89 57 89 59 86 M32 78 10 74 M32 83 12 88 M68 78 90 74 M68 83 88 88",
    solids: "M36 67C36 65 37 64 38 64 39 64 40 65 40 67 40 69 39 70 38 70 37 70 36 69 36 67 M60 \
             67C60 65 61 64 62 64 63 64 64 65 64 67 64 69 63 70 62 70 61 70 60 69 60 67 M47 76 \
             53 76 50 80 47 76",
};

const CARROT: Art = Art {
    lines: "M6 94C14 70 30 42 46 32 58 24 76 42 68 54 58 70 30 86 6 94 M38 42 47 51 M52 66 45 \
            59 M25 62 32 69",
    solids: "M64 36C58 22 62 10 68 4 72 14 70 26 64 36 M64 36C70 22 82 14 92 10 88 22 78 32 64 \
             36 M64 36C76 32 88 32 96 36 88 42 76 42 64 36",
};

const DOG: Art = Art {
    lines: "M28 20C38 8 62 8 72 20 78 40 82 60 72 74 64 86 36 86 28 74 18 60 22 40 28 20 M50 60 \
            50 68C46 74 40 73 37 68 M50 68C54 74 60 73 63 68 M43 74C42 98 58 98 57 74",
    solids: "M37 41C37 39 38 38 39 38 40 38 41 39 41 41 41 43 40 44 39 44 38 44 37 43 37 41 M59 \
             41C59 39 60 38 61 38 62 38 63 39 63 41 63 43 62 44 61 44 60 44 59 43 59 41 M44 \
             56C44 54 47 52 50 52 53 52 56 54 56 56 56 58 53 60 50 60 47 60 44 58 44 56 M28 \
             20C12 18 0 44 4 62 12 70 22 52 28 20 M72 20C88 18 100 44 96 62 88 70 78 52 72 20",
};

const BONE: Art = Art {
    lines: "M26 60 60 26C52 8 80 0 80 20 100 20 92 48 74 40L40 74C48 92 20 100 20 80 0 80 8 52 \
            26 60 M16 30 24 36 M30 16 36 24 M84 70 76 64 M70 84 64 76",
    solids: "",
};

const SHIP: Art = Art {
    lines: "M48 68 48 4 M54 20C72 30 82 46 84 60L54 60 54 20 M42 26 42 60 16 60 42 26 M2 94C10 \
            88 18 100 26 94 34 88 42 100 50 94 58 88 66 100 74 94 82 88 90 100 98 94",
    solids: "M8 69 92 69 78 85 22 85 8 69 M48 4 66 9 48 14",
};

const TREASURE: Art = Art {
    lines: "M8 92 8 52C8 34 18 28 28 28L72 28C82 28 92 34 92 52L92 92 8 92 M8 56 40 56 M60 56 \
            92 56 M24 29 24 92 M76 29 76 92 M40 48 60 48 60 72 40 72 40 48 M50 4 50 18 M26 8 32 \
            19 M74 8 68 19",
    solids: "M48 57C48 56 49 55 50 55 51 55 52 56 52 57 52 58 51 59 50 59 49 59 48 58 48 57 M50 \
             58 52 65 48 65 50 58",
};
