mod forms;
mod refusals;
mod round_trips;

use super::*;
