//! Taking an address apart, and noting everything that is wrong with it.

use percent_encoding::percent_decode_str;

use super::mask;
use super::values::{garbled, read_edge, read_name};
use crate::Seed;
use crate::choice::Choice;
use crate::graph::Network;
use crate::invalid::{ErrorKind, Invalid, quoted};
use crate::maze::{
    Algorithm, Ends, Loops, MazePlan, MazeSpec, Outline, Shape, Size, Stages, Style, split_sides,
};

const LONGEST_SEED: usize = 32;

/// Reads on past a wrong part, with a default in its place, so that all are named at once.
pub(crate) struct LinkReader<'a> {
    /// The first part of the path.
    pub(super) page: &'a str,
    /// What is left of the path, last part first.
    parts: Vec<&'a str>,
    pub(super) query: Query<'a>,
    spare_seed: Seed,
    problems: Vec<Invalid>,
    pub(super) needs_replacing: bool,
}

impl<'a> LinkReader<'a> {
    pub(super) fn new(address: &'a str, spare_seed: Seed) -> Self {
        let (path, query) = address.split_once(['?', '#']).unwrap_or((address, ""));
        let mut parts = path.trim_matches('/').split('/');
        Self {
            page: parts.next().unwrap_or_default(),
            parts: parts.rev().filter(|&part| part != "index.html").collect(),
            query: Query(query),
            spare_seed,
            problems: Vec::new(),
            needs_replacing: false,
        }
    }

    pub(super) fn is_next(&self, word: &str) -> bool {
        self.parts.last() == Some(&word)
    }

    /// The part of the path that is so many after the next one.
    pub(super) fn peek(&self, ahead: usize) -> &'a str {
        self.parts.iter().rev().nth(ahead).copied().unwrap_or_default()
    }

    pub(super) fn parts_left(&self) -> usize {
        self.parts.len()
    }

    /// The next part of the path, as it is written.
    pub(super) fn next_part(&mut self) -> Option<&'a str> {
        self.parts.pop()
    }

    /// The next part of the path. If there is none, the address needs completing.
    pub(super) fn part_or(&mut self, default: impl ToString) -> String {
        let part = self.next_part();
        self.needs_replacing |= part.is_none();
        part.and_then(|part| self.check(unescape(part))).unwrap_or_else(|| default.to_string())
    }

    /// Reads the next part as a seed. A wrong one is replaced by as much of it as is right: `77`
    /// for `77.png`.
    pub(super) fn seed(&mut self) -> Seed {
        let text = self.part_or(self.spare_seed.clone());
        let beginnings = text.char_indices().take(LONGEST_SEED + 1).map(|(end, _)| &text[..end]);
        let nearest = || beginnings.filter_map(|beginning| beginning.parse().ok()).last();
        self.check(text.parse()).or_else(nearest).unwrap_or_else(|| self.spare_seed.clone())
    }

    /// Reads `/{seed}/{x}/{y}`, with the maze's shape and algorithm from the query.
    pub(super) fn maze(&mut self, default: Size) -> MazeSpec {
        let shape = self.choice("shape");
        let seed = self.seed();
        let first = self.part_or(default.width());
        let size = match Size::parse(shape, &first) {
            Ok(size) if split_sides(&first).is_some() && self.parts_left() == 0 => {
                let sides = format!("{}/{}", size.width(), size.height());
                self.refuse(format!(
                    "Write the size as two parts, {sides}: /{}/{seed}/{sides}",
                    self.page
                ));
                size
            }
            _ => {
                let height = self.part_or(default.height());
                self.size(shape, &first, &height, default)
            }
        };
        MazeSpec { seed, size, algorithm: self.choice("algorithm") }
    }

    /// Parses a size. A wrong side is replaced by the default's, and the other side is kept if it
    /// can be.
    pub(super) fn size(&mut self, shape: Shape, width: &str, height: &str, default: Size) -> Size {
        Size::from_parts(shape, width, height).unwrap_or_else(|problems| {
            let side = |index: usize, text: &str, default: usize| match problems[index] {
                Some(_) => default.to_string(),
                None => text.to_owned(),
            };
            let width = side(0, width, default.width());
            let height = side(1, height, default.height());
            self.problems.extend(problems.into_iter().flatten());
            Size::from_parts(shape, &width, &height).unwrap_or(default)
        })
    }

    /// The value of a query key, unless it is missing, empty or wrong.
    pub(super) fn value<T>(
        &mut self,
        key: &str,
        parse: impl FnOnce(&str) -> Result<T, Invalid>,
    ) -> Option<T> {
        let text = self.check(self.query.text(key))?.filter(|text| !text.is_empty())?;
        self.check(parse(&text))
    }

    pub(super) fn text(&mut self, key: &str) -> String {
        self.value(key, |text| Ok(text.to_owned())).unwrap_or_default()
    }

    pub(super) fn choice<C: Choice + Default>(&mut self, key: &str) -> C {
        self.value(key, C::from_name).unwrap_or_default()
    }

    pub(super) fn switch(&mut self, key: &str, default: bool) -> bool {
        self.check(self.query.switch(key, default)).unwrap_or(default)
    }

    /// Reads a list, up to its first wrong item.
    pub(super) fn list<T>(&mut self, key: &str, parse: impl Fn(&str) -> Option<T>) -> Vec<T> {
        let mut items = Vec::new();
        self.value(key, |text| {
            for item in text.split('~') {
                items.push(parse(item).ok_or_else(garbled)?);
            }
            Ok(())
        });
        items
    }

    pub(super) fn graph(&mut self) -> Option<Network> {
        let names = self.list("vertices", read_name);
        let edges = self.list("edges", |text| read_edge(text, names.len()));
        (!names.is_empty()).then(|| Network::new(names, edges))
    }

    pub(super) fn stages(&mut self, shape: Shape) -> Stages {
        let figure = self.value("outline", str::parse);
        self.stages_with(figure, shape)
    }

    /// Reads the stages of a link whose `outline` key has been read already, as `figure`.
    pub(super) fn stages_with(&mut self, figure: Option<Outline>, shape: Shape) -> Stages {
        let mask = self.value("mask", |text| mask::read(text, shape));
        if figure.is_some() && mask.is_some() {
            self.refuse("A link can have an outline or a mask, but not both.".to_owned());
        }
        Stages {
            outline: mask.or(figure),
            loops: self.value("loops", str::parse).unwrap_or_default(),
            ends: self.value("ends", str::parse).unwrap_or_default(),
            is_hidden: self.switch("reveal", false),
        }
    }

    /// Reads the stages of a maze. If they do not suit the spec, as much of them is kept as can be.
    pub(super) fn plan(&mut self, spec: MazeSpec) -> MazePlan {
        let stages = self.stages(spec.size.shape());
        self.check(spec.clone().with(stages.clone())).unwrap_or_else(|| {
            // A hidden picture matters more than the options that it cannot have.
            let hidden = Stages { loops: Loops::NONE, ends: Ends::default(), ..stages.clone() };
            let size = Size::preset(Shape::Square, spec.size.width(), spec.size.height());
            let square = MazeSpec { size, algorithm: Algorithm::Prim, ..spec.clone() };
            if stages.is_hidden
                && let Ok(plan) = square.with(hidden)
            {
                return plan;
            }
            let stages = Stages { ends: stages.ends.unpicked(), is_hidden: false, ..stages };
            let size = stages.outline.as_ref().and_then(Outline::size).unwrap_or(spec.size);
            let resized = MazeSpec { size, ..spec.clone() }.with(stages.clone());
            let uncut = resized.or_else(|_| spec.with(Stages { outline: None, ..stages }));
            uncut.expect("loops and a rule for the ends suit any maze")
        })
    }

    pub(super) fn look(&mut self) -> Style {
        let style = Style::default().with_marks(self.choice("marks"));
        self.walls(style)
    }

    pub(super) fn walls(&mut self, style: Style) -> Style {
        self.value("wall", |text| style.with_wall(text)).unwrap_or(style)
    }

    /// Passes on a value, or notes why there is none.
    pub(super) fn check<T>(&mut self, result: Result<T, Invalid>) -> Option<T> {
        match result {
            Ok(value) => Some(value),
            Err(problem) => {
                self.problems.push(problem);
                None
            }
        }
    }

    pub(super) fn refuse(&mut self, problem: String) {
        self.problems.push(ErrorKind::Malformed.because(problem));
    }

    pub(super) fn has_problems(&self) -> bool {
        !self.problems.is_empty()
    }

    /// Notes that there is no such page, and drops the rest of the path as not worth reading.
    pub(super) fn refuse_page(&mut self) {
        self.refuse(format!("There is no page called {}.", quoted(self.page)));
        self.parts.clear();
    }

    pub(super) fn into_problems(mut self) -> Vec<Invalid> {
        if let Some(extra) = self.next_part() {
            self.refuse(format!("The link has a part too many: {}.", quoted(extra)));
        }
        // One fault can spoil several parts.
        self.problems.dedup();
        self.problems
    }
}

/// The query and fragment of a link being read. Keys that nobody asks for change nothing.
#[derive(Clone, Copy)]
pub(super) struct Query<'a>(&'a str);

impl Query<'_> {
    pub fn text(self, key: &str) -> Result<Option<String>, Invalid> {
        let mut pairs =
            self.0.split(['?', '&', '#']).map(|pair| pair.split_once('=').unwrap_or((pair, "")));
        // Links copied out of HTML keep their `&amp;`.
        let found = pairs
            .find(|(name, _)| name.strip_prefix("amp;").unwrap_or(name).eq_ignore_ascii_case(key));
        found.map(|(_, value)| unescape(&value.replace('+', " "))).transpose()
    }

    /// A key with no value is on.
    fn switch(self, key: &str, default: bool) -> Result<bool, Invalid> {
        match self.text(key)?.map(|text| text.to_ascii_lowercase()).as_deref() {
            None => Ok(default),
            Some("" | "1" | "true" | "yes" | "on") => Ok(true),
            Some("0" | "false" | "no" | "off") => Ok(false),
            Some(other) => Err(ErrorKind::Malformed
                .because(format!("The link's {key} must be 1 or 0, not {}.", quoted(other)))),
        }
    }
}

/// Decodes percent escapes. Broken UTF-8 is refused: mending it would silently give another seed.
fn unescape(text: &str) -> Result<String, Invalid> {
    match percent_decode_str(text).decode_utf8() {
        Ok(text) => Ok(text.into_owned()),
        Err(_) => Err(ErrorKind::Malformed
            .because(format!("The part {} is garbled or cut short.", quoted(text)))),
    }
}
