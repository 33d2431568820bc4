//! Pieces that more than one page uses.

pub mod controls;
pub mod diagram;
mod dungeon_fields;
pub mod fields;
mod grown;
pub mod icons;
mod maze_fields;
mod maze_picture;
mod share;
pub mod text;
mod transport;

pub use dungeon_fields::dungeon_fields;
pub use grown::Grown;
pub use maze_fields::maze_fields;
pub use maze_picture::MazePicture;
pub use share::Share;
pub use transport::Transport;
