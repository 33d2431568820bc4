//! Pages of paper, as data.

mod qr;
mod worksheet;

pub(crate) use qr::QrCode;
pub(crate) use worksheet::{PENCIL_MILLIMETRES, PerPage, Worksheet};
