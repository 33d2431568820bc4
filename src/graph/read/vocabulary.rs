//! The words that help to guess what a text means. A format's own keywords stay in its file.

use std::ops::BitOr;
use std::sync::OnceLock;

pub static NO_EDGE: Words = Words::new(
    "- -- --- – — ∞ +∞ inf +inf infinity infty \\infty oo x × . * _ / n/a na nan none null nil #n/a \
     int_max 0x3f3f3f3f math.inf np.inf np.nan",
);
/// The largest values of programs' number types.
pub static TYPE_LIMITS: Words = Words::new(
    "2147483647 4294967295 9223372036854775807 1e18 1e+18 3.40282e+38 1.79769e+308 \
     1.7976931348623157e+308",
);
pub static SPELT_NUMBERS: Words = Words::new(
    "zero one two three four five six seven eight nine ten eleven twelve fifteen twenty hundred",
);
pub static CURRENCIES: Words = Words::new("$ € £ ¥ USD EUR GBP");
pub static MEASURES: Words =
    Words::new("km m cm mm mi mile miles ft min mins minutes h hours s sec ms kg %");
pub static TOTALS: Words = Words::new("total totals sum summe mst");
/// These say that a number is the tree's total only with `:`, `=` or `is` between.
pub static OUTCOMES: Words = Words::new("output expected answer minimum assert");
/// Words that stand alone before or after a program's input.
pub static CLOSING_MARKS: Words =
    Words::new("end eof done stop quit exit input output answer thanks");
/// What a program writes where it has no name.
pub static MISSING_VALUES: Words = Words::new("null None nil undefined NaN");
pub static TITLES: Words = Words::new(
    "homework exercise sheet worksheet question problem assignment week chapter example figure task",
);
pub static FOOTERS: Words = Words::new("page part marks subtotal average");
pub static ROW_NUMBERS: Words = Words::new("id index no no. nr # step");
pub static DEGREES: Words = Words::new("lat latitude lon lng long longitude");

/// What a list of edges, or a variable that holds one, is called.
pub static EDGE_LISTS: Words = Words::new("edges arcs links edge_list edgelist");
pub static VERTEX_LISTS: Words = Words::new("vertices nodes v names labels");
pub static POINT_LISTS: Words = Words::new("points pts coords coordinates pos positions");
pub static GRAPHS: Words = Words::new("graph matrix adjacency elements data");

/// Words that stand before or after an edge's names without being names.
pub static OPENING_WORDS: Words = Words::new("edge arc from between");
pub static CLOSING_WORDS: Words =
    Words::new("weight weighs cost costs length distance is has with of");
/// The first word of a line such as `Starting from vertex B`.
pub static STARTS: Words = Words::new("start starting source");
/// The words between that first word and the vertex's name.
pub static START_LINKS: Words = Words::new("at from vertex node");

/// Calls that only give their argument a type.
pub static CASTS: Words =
    Words::new("float int str float32 float64 int32 int64 str_ decimal some weight");

/// What a column, or a field of a record, holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    From,
    To,
    Weight,
    /// Both ends at once, as in `AB`.
    Edge,
    Vertex,
    X,
    Y,
}

impl Role {
    /// How sure it is that `label` names this role, 0 being the surest.
    fn rank_of(self, label: &str) -> Option<usize> {
        static FROM: Words =
            Words::new("from source src start origin u a node1 vertex1 von de desde");
        static TO: Words =
            Words::new("to target dst dest destination end v b node2 vertex2 nach à hasta");
        static WEIGHT: Words = Words::new(
            "weight weights wt w cost costs distance distances dist length lengths km miles price \
             time value gewicht poids peso",
        );
        static EDGE: Words = Words::new("edge edges arc arcs");
        static VERTEX: Words = Words::new("id name label vertex node neighbour neighbor nbr");
        static X: Words = Words::new("x xs easting");
        static Y: Words = Words::new("y ys northing");
        let words = match self {
            Self::From => &FROM,
            Self::To => &TO,
            Self::Weight => &WEIGHT,
            Self::Edge => &EDGE,
            Self::Vertex => &VERTEX,
            Self::X => &X,
            Self::Y => &Y,
        };
        // Only the first word is compared, so `Weight (km)` and `from_node` count.
        words.position(label.split([' ', '_', '(', '[', ':']).next()?)
    }

    pub fn is_named_by(self, label: &str) -> bool {
        self.rank_of(label).is_some()
    }

    /// The first label that names this role, except that `weight` itself beats any other word.
    pub fn among<'a>(self, labels: impl IntoIterator<Item = &'a str>) -> Option<usize> {
        let ranked = |(index, label)| Some((self.rank_of(label)? > 0, index));
        let (_, index) = labels.into_iter().enumerate().filter_map(ranked).min()?;
        Some(index)
    }
}

/// What something beside the rows, such as `# (w, u, v)`, says that they hold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Legend {
    /// Edges, with the weight in this column of the three.
    Edges {
        weight: usize,
    },
    /// A vertex and its neighbours. The weight may be known to come before each, or after.
    Neighbours {
        is_weight_first: Option<bool>,
    },
    Points,
}

/// A list of words, written as one string with spaces between them.
pub struct Words {
    spaced: &'static str,
    split: OnceLock<Vec<&'static str>>,
    /// A bit for each byte that one of the words starts with.
    initials: OnceLock<u64>,
}

impl Words {
    const fn new(spaced: &'static str) -> Self {
        Self { spaced, split: OnceLock::new(), initials: OnceLock::new() }
    }

    /// Whether the list has this word, in any letter case.
    pub fn has(&self, word: &str) -> bool {
        self.could_open(word) && self.position(word).is_some()
    }

    /// Whether a text could start with one of the words. Every cell of a large file is asked about,
    /// and this rules most of them out by their first letter.
    pub fn could_open(&self, text: &str) -> bool {
        let initials = self
            .initials
            .get_or_init(|| self.all().iter().map(|it| initial_bit(it)).fold(0, BitOr::bitor));
        initials & initial_bit(text) != 0
    }

    pub fn has_exactly(&self, word: &str) -> bool {
        self.all().contains(&word)
    }

    fn position(&self, word: &str) -> Option<usize> {
        self.all().iter().position(|known| known.eq_ignore_ascii_case(word))
    }

    fn all(&self) -> &[&'static str] {
        self.split.get_or_init(|| self.spaced.split_whitespace().collect())
    }
}

fn initial_bit(word: &str) -> u64 {
    1 << word.bytes().next().map_or(0, |byte| byte.to_ascii_lowercase() % 64)
}
