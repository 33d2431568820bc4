//! What the app remembers. It knows nothing of Yew or of browsers: it is given its store and its
//! clock, and hands back notices and jobs as values.

pub mod adventure_progress;
pub mod backup;
pub mod class;
pub mod daily;
mod device;
pub mod forms;
pub mod games;
pub mod jobs;
pub mod learn;
pub mod link;
#[cfg(test)]
mod losing_nothing_tests;
mod notice;
mod packed_graph;
pub mod playback;
mod player_name;
pub mod print_job;
pub mod saves;
pub mod session;
mod spreadsheet;
pub mod starting_points;
#[cfg(test)]
mod testing;

use device::MemoryStore;
pub(crate) use device::{Clock, Device, Store};
pub(crate) use notice::{Notice, NoticeBoard, SaveAlarm};
pub(crate) use player_name::PlayerName;
