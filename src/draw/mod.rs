//! Drawings as data. SVG and PNG are written here, and the page
//! paints the same data on a canvas.

mod arc;
mod drawing;
mod frame;
mod path;
mod pen;
#[cfg(any(feature = "cli", feature = "web"))]
mod png;
mod point;
mod shapes;
mod stroke;
mod svg;

pub(crate) use arc::Arc;
pub(crate) use drawing::{Colour, Drawing, Layer, Paint};
pub(crate) use frame::Frame;
pub(crate) use path::{Path, Segment};
pub(crate) use pen::Pen;
pub(crate) use point::{Direction, Point, point, sine_and_cosine};
pub(crate) use stroke::{Bend, Stroke};
pub(crate) use svg::xml_text;
