//! Standalone SVG. Editors ignore much CSS, so everything is a plain attribute.

use super::{Drawing, Layer, Paint};

impl Drawing<'_> {
    /// The document in pieces, so that a page can breathe between them.
    pub fn svg(&self) -> impl Iterator<Item = String> {
        let mut group = "";
        let layers = self.layers().map(move |Layer { name, paint, path }| {
            let opening = if name == group { String::new() } else { format!("</g>\n<g id=\"{name}\">\n") };
            group = name;
            let (Paint { colour, stroke_width, .. }, fill) = (paint, paint.fill());
            format!("{opening}<path fill=\"{fill}\" stroke=\"{colour}\" stroke-width=\"{stroke_width}\" d=\"{path}\"/>\n")
        });
        [self.svg_head()].into_iter().chain(layers).chain(["</g>\n</svg>\n".to_owned()])
    }

    fn svg_head(&self) -> String {
        let (frame, spec) = (self.frame(), self.maze.spec());
        let (pixels, corner, extent) = (frame.pixels(self.style.scale), frame.corner, frame.extent);
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{}\" height=\"{}\" viewBox=\"{}\" \
             stroke-linecap=\"round\" stroke-linejoin=\"round\">\n\
             <title>Maze {}, {}, {}</title>\n\
             <g id=\"paper\">\n<rect x=\"{}\" y=\"{}\" width=\"{}\" height=\"{}\" fill=\"#fff\"/>\n",
            pixels.x,
            pixels.y,
            frame.view_box(),
            spec.seed.printable(),
            spec.size,
            spec.algorithm,
            corner.x,
            corner.y,
            extent.x,
            extent.y,
        )
    }
}
