//! A maze's drawing, made fit for pixels.

use super::Picture;
use crate::draw::Drawing;
use crate::maze::shape::CELL;

impl<'a> Picture<'a> {
    /// The most pixels a cell at which neither side is longer than `pixels`.
    pub fn largest_scale(&self, pixels: i32) -> usize {
        let extent = self.frame().extent;
        (pixels * CELL / extent.x.max(extent.y)).max(1) as usize
    }

    /// The drawing for a bitmap. Lines under a pixel wide would fade away, so they are widened,
    /// as far as the corridors allow.
    pub fn bitmap(self) -> Drawing<'a> {
        let drawing = self.drawing();
        let pixel = drawing.frame.extent.x / drawing.pixels.x;
        let least_width = pixel.min(CELL / 4);
        let layers = drawing.layers.map(move |mut layer| {
            layer.paint.stroke_width = layer.paint.stroke_width.max(least_width);
            layer
        });
        Drawing { layers: Box::new(layers), ..drawing }
    }
}

#[cfg(feature = "cli")]
impl crate::maze::Maze {
    /// The maze as a PNG, and the style in which it was drawn. The scale is lowered if a side
    /// would be over 8192 pixels.
    pub fn png(&self, style: super::Style) -> (Vec<u8>, super::Style) {
        let scale = style.scale.min(Picture::new(self, style).largest_scale(8192));
        let style = super::Style { scale, ..style };
        (Picture::new(self, style).bitmap().png(), style)
    }
}
