//! `/maze/{seed}/{x}/{y}`, also spelt `/api/maze/{x}x{y}/{seed}`

use super::address::Address;
use super::page_link::{OtherPage, PageLink};
use super::reader::LinkReader;
use crate::Seed;
use crate::choice::Choice;
use crate::maze::{
    Algorithm, Ends, Loops, MazePlan, MazeSpec, Shape, Size, Stages, Style, split_sides,
};
use crate::print::Paper;

const DEFAULT_SIZE: Size = Size::preset(Shape::Square, 20, 25);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PictureLink {
    pub plan: MazePlan,
    pub style: Style,
    pub paper: Paper,
    /// What the mask spells, so that it can be edited. The maze does not depend on it.
    pub text: String,
    /// Whether the page opens with the field for a name ready.
    pub asks_for_name: bool,
}

impl PictureLink {
    pub fn plain(plan: impl Into<MazePlan>) -> Self {
        Self {
            plan: plan.into(),
            style: Style::default(),
            paper: Paper::default(),
            text: String::new(),
            asks_for_name: false,
        }
    }

    pub fn for_a_name(seed: Seed) -> Self {
        let spec = MazeSpec { seed, size: DEFAULT_SIZE, algorithm: Algorithm::default() };
        Self { asks_for_name: true, ..Self::plain(spec) }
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
        let asks_for_name = reader.switch("ask-name", false);
        Ok(Self { plan, style, paper: reader.choice("paper"), text, asks_for_name })
    }

    fn address(&self) -> String {
        Address::of_plan("maze", &self.plan)
            .with_text("text", &self.text)
            .with_look(self.style)
            .with_unless_default("scale", self.style.scale, Style::default().scale)
            .with_switch("solution", self.style.solution, false)
            .with_switch("distances", self.style.distances, false)
            .with_choice("paper", self.paper)
            .with_switch("ask-name", self.asks_for_name, false)
            .finish()
    }

    fn title(&self) -> String {
        maze_title("Maze", &self.plan)
    }
}

/// No two mazes have one title, unless they differ only in their masks.
pub(super) fn maze_title(kind: &str, plan: &MazePlan) -> String {
    let MazeSpec { seed, size, algorithm } = plan.spec();
    let Stages { outline, loops, ends } = plan.stages();
    let mut title = format!("{kind} {seed}, {size}");
    if matches!(size.shape(), Shape::Hexagon | Shape::Triangle) {
        title += &format!(" {}s", size.shape());
    }
    if *algorithm != Algorithm::default() {
        title += &format!(" ({})", algorithm.label());
    }
    if let Some(outline) = outline {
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
    let _maze = reader.next_part();
    let shape = reader.choice("shape");
    let sides = reader.part_or(format!("{}x{}", DEFAULT_SIZE.width(), DEFAULT_SIZE.height()));
    let is_in_two_parts = split_sides(&sides).is_none() && reader.parts_left() > 1;
    let height = if is_in_two_parts { reader.part_or("") } else { String::new() };
    let (width, height) = split_sides(&sides).unwrap_or((&sides, &height));
    let seed = reader.seed();
    let size = reader.size(shape, width, height, DEFAULT_SIZE);
    if is_in_two_parts {
        let sides = format!("{}x{}", size.width(), size.height());
        reader.refuse(format!("Write the size as one part, {sides}: /api/maze/{sides}/{seed}"));
    }
    MazeSpec { seed, size, algorithm: reader.choice("algorithm") }
}
