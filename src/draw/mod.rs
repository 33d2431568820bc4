//! Drawings as data. SVG is written here, and the page paints the same data on a canvas.

#[cfg(feature = "web")]
mod arc;
mod direction;
mod drawing;
mod path;
mod pen;
mod point;
mod stroke;
mod svg;

#[cfg(feature = "web")]
pub(crate) use arc::Arc;
pub(crate) use direction::Direction;
pub(crate) use drawing::{Colour, Drawing, Frame, Layer, Paint};
pub(crate) use path::{Path, Segment};
pub(crate) use pen::Pen;
pub(crate) use point::{Point, point, sine_and_cosine};
pub(crate) use stroke::{Bend, Stroke};
