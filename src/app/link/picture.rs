//! `/maze/{seed}/{x}/{y}`, also spelt `/api/maze/{x}x{y}/{seed}`

use super::address::Address;
use super::page_link::{OtherPage, PageLink};
use super::reader::LinkReader;
use crate::Seed;
use crate::choice::Choice;
use crate::invalid::quoted;
use crate::maze::{
    Algorithm, Ends, Loops, MazePlan, MazeSpec, Shape, Size, Stages, Style, split_sides,
};
use crate::print::Paper;
use crate::typed_text::slug;

const DEFAULT_SIZE: Size = Size::preset(Shape::Square, 20, 25);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PictureLink {
    pub plan: MazePlan,
    pub style: Style,
    pub paper: Paper,
    /// What the mask spells, so that it can be edited. The maze does not depend on it.
    pub text: String,
    pub start: PictureStart,
}

/// What the page is ready for when it opens.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PictureStart {
    Solve,
    Design,
    /// Designing, with the field for a name ready.
    Name,
    HiddenName,
}

impl PictureLink {
    pub fn plain(plan: impl Into<MazePlan>) -> Self {
        Self {
            plan: plan.into(),
            style: Style::default(),
            paper: Paper::default(),
            text: String::new(),
            start: PictureStart::Solve,
        }
    }

    /// A link to design a new maze.
    pub fn starting(start: PictureStart, seed: Seed) -> Self {
        let spec = MazeSpec { seed, size: DEFAULT_SIZE, algorithm: Algorithm::default() };
        Self { start, ..Self::plain(spec) }
    }

    /// The link for someone who is to solve the maze. It does not say what a hidden picture is.
    pub fn to_solve(&self) -> Self {
        let text = if self.plan.stages().is_hidden { String::new() } else { self.text.clone() };
        Self { plan: self.plan.clone().unnamed(), text, start: PictureStart::Solve, ..self.clone() }
    }

    pub fn heading(&self) -> String {
        let kind = if self.plan.stages().is_hidden { "Hidden picture" } else { "Maze" };
        format!("{kind} {}", self.plan.spec().seed)
    }

    /// A name for a file of the maze, with the name that it spells if it has one.
    pub fn file_name(&self, extension: &str) -> String {
        let name = self.plan.file_name(self.style, extension);
        match (slug(&self.text), name.rsplit_once("-mask")) {
            (words, Some((before, after)))
                if !words.is_empty() && !self.plan.stages().is_hidden =>
            {
                format!("{before}-{words}{after}")
            }
            _ => name,
        }
    }
}

impl PageLink for PictureLink {
    fn read(reader: &mut LinkReader) -> Result<Self, OtherPage> {
        let is_api = reader.page.eq_ignore_ascii_case("api");
        let spec = if is_api { read_api_maze(reader) } else { reader.maze(DEFAULT_SIZE) };
        let plan = reader.plan(spec);
        let style = reader
            .look()
            .with_solution(reader.switch("solution", false))
            .with_distances(reader.switch("distances", false));
        let scale_key = if is_api && reader.query.text("s") != Ok(None) { "s" } else { "scale" };
        let style = reader.value(scale_key, |text| style.with_scale(text)).unwrap_or(style);
        let text =
            if plan.stages().reading().is_some() { reader.text("text") } else { String::new() };
        let switches = ["ask-name", "hide", "design"].map(|key| reader.switch(key, false));
        let start = match switches {
            [true, true, _] => PictureStart::HiddenName,
            [true, ..] => PictureStart::Name,
            [.., true] => PictureStart::Design,
            _ => PictureStart::Solve,
        };
        Ok(Self { plan, style, paper: reader.choice("paper"), text, start })
    }

    fn address(&self) -> String {
        Address::of_plan("maze", &self.plan)
            .with_text("text", &self.text)
            .with_look(self.style)
            .with_unless_default("scale", self.style.scale, Style::default().scale)
            .with_switch("solution", self.style.solution, false)
            .with_switch("distances", self.style.distances, false)
            .with_choice("paper", self.paper)
            .with_switch("design", self.start == PictureStart::Design, false)
            .with_switch(
                "ask-name",
                matches!(self.start, PictureStart::Name | PictureStart::HiddenName),
                false,
            )
            .with_switch("hide", self.start == PictureStart::HiddenName, false)
            .finish()
    }

    fn title(&self) -> String {
        maze_title("Maze", &self.plan)
    }
}

/// No two mazes have one title, unless they differ only in their masks or in what they hide.
pub(super) fn maze_title(kind: &str, plan: &MazePlan) -> String {
    let MazeSpec { seed, algorithm, .. } = plan.spec();
    let Stages { outline, loops, ends, is_hidden } = plan.stages();
    let size = plan.size();
    let mut title = format!("{kind} {seed}, {size}");
    if matches!(size.shape(), Shape::Hexagon | Shape::Triangle) {
        title += &format!(" {}s", size.shape());
    }
    if *algorithm != Algorithm::default() {
        title += &format!(" ({})", algorithm.label());
    }
    if *is_hidden {
        title += ", a hidden picture";
    } else if let Some(outline) = outline {
        title += &format!(", {}", outline.figure().map_or("your outline", Choice::name));
    }
    if *loops != Loops::NONE {
        title += &format!(", {loops}% loops");
    }
    if *ends != Ends::default() {
        title += &format!(", ends {ends}");
    }
    title
}

fn read_api_maze(reader: &mut LinkReader) -> MazeSpec {
    reader.needs_replacing = true;
    let page = reader.next_part().unwrap_or_default();
    if !page.eq_ignore_ascii_case("maze") {
        reader.refuse(format!(
            "There is no page called {}. The one there is “api/maze”.",
            quoted(&format!("api/{page}"))
        ));
    }
    let shape = reader.choice("shape");
    let is_a_size = |part: &str| split_sides(part).is_some() && Size::parse(shape, part).is_ok();
    let early_seed =
        (!is_a_size(reader.peek(0)) && is_a_size(reader.peek(1))).then(|| reader.seed());
    let is_seed_first = early_seed.is_some();

    let sides = reader.part_or(format!("{}x{}", DEFAULT_SIZE.width(), DEFAULT_SIZE.height()));
    let is_in_two_parts = split_sides(&sides).is_none() && reader.parts_left() > 1;
    let height = if is_in_two_parts { reader.part_or("") } else { String::new() };
    let (width, height) = split_sides(&sides).unwrap_or((&sides, &height));
    let seed = early_seed.unwrap_or_else(|| reader.seed());
    let size = reader.size(shape, width, height, DEFAULT_SIZE);

    let sides = format!("{}x{}", size.width(), size.height());
    if is_in_two_parts {
        reader.refuse(format!("Write the size as one part, {sides}: /api/maze/{sides}/{seed}"));
    } else if is_seed_first {
        reader.refuse(format!("Write the size before the seed: /api/maze/{sides}/{seed}"));
    }
    MazeSpec { seed, size, algorithm: reader.choice("algorithm") }
}
