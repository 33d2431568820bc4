//! Standalone SVG. Editors ignore much CSS, so everything is a plain attribute.

use std::fmt::Write;

use super::{Drawing, Layer, Paint, Style};
use crate::maze::Maze;

pub(super) fn render(maze: &Maze, style: Style) -> String {
    let drawing = Drawing::new(maze, style);
    let frame = drawing.frame();
    let pixels = frame.pixels(style.scale);
    let spec = maze.spec();
    // Seeds hold no markup, but they may hold the two characters that XML forbids.
    let seed = spec.seed.as_str().replace(['\u{fffe}', '\u{ffff}'], "�");
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{}\" height=\"{}\" viewBox=\"{}\" \
         stroke-linecap=\"round\" stroke-linejoin=\"round\">\n\
         <title>Maze {seed}, {}, {}</title>\n\
         <rect id=\"paper\" x=\"{}\" y=\"{}\" width=\"{}\" height=\"{}\" fill=\"#fff\"/>\n",
        pixels.x,
        pixels.y,
        frame.view_box(),
        spec.size,
        spec.algorithm,
        frame.corner.x,
        frame.corner.y,
        frame.extent.x,
        frame.extent.y,
    );
    let mut group = "";
    for Layer { name, paint, path } in drawing.layers() {
        if name != group {
            let close = if group.is_empty() { "" } else { "</g>\n" };
            _ = writeln!(svg, "{close}<g id=\"{name}\">");
            group = name;
        }
        let (Paint { colour, stroke_width, .. }, fill) = (paint, paint.fill());
        _ = writeln!(
            svg,
            "<path fill=\"{fill}\" stroke=\"{colour}\" stroke-width=\"{stroke_width}\" d=\"{path}\"/>"
        );
    }
    svg + "</g>\n</svg>\n"
}
