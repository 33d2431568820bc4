//! Pages of paper, as data.

mod pencil;
mod qr;
mod worksheet;

pub(crate) use pencil::{PENCIL_MILLIMETRES, pencil_warning};
pub(crate) use qr::QrCode;
pub(crate) use worksheet::{PerPage, Worksheet};
