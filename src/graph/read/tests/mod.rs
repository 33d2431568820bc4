mod forms;
mod refusals;

use super::*;
