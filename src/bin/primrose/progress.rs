//! A progress bar on standard error. It shows only on a terminal, and only once the work is long.

use std::sync::LazyLock;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use primrose::Progress;

const WAIT: Duration = Duration::from_millis(400);

static BAR: LazyLock<ProgressBar> = LazyLock::new(|| {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}%");
    ProgressBar::hidden().with_style(style.expect("the template is sound"))
});

pub fn show(Progress { doing, done, total }: Progress) {
    if BAR.is_hidden() && BAR.elapsed() > WAIT {
        BAR.set_draw_target(ProgressDrawTarget::stderr());
    }
    BAR.update(|state| {
        state.set_len(total as u64);
        state.set_pos(done as u64);
    });
    BAR.set_message(doing);
}

/// Takes the bar off the screen, until there is more progress to show.
pub fn hide() {
    BAR.finish_and_clear();
    BAR.set_draw_target(ProgressDrawTarget::hidden());
    BAR.reset();
}
