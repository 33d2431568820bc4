//! Things that the user must be told, whichever page they are on.

use super::saves::Unsaved;

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub(crate) enum Notice {
    #[error("This browser's storage is full or blocked, so Primrose cannot save. You can play on.")]
    CannotSave,
    #[error(
        "This browser's storage is full or blocked, so Primrose cannot save this. Export your saves, and then delete some."
    )]
    CannotKeepWork,
    #[error("Saving works again.")]
    CanSaveAgain,
    #[error("The save of this game is damaged, so it has been set aside. This is a new start.")]
    DamagedSave,
    #[error("The save of this game is too long to open, so it has been set aside.")]
    OverlongSave,
    #[error(
        "The save of this game comes from a newer Primrose, so it is left as it is. You can play, but without saving."
    )]
    NewerSave,
    #[error("This is a replay. Choose “Play it yourself” to open doors.")]
    OnlyAReplay,
    #[error("This game has reached its limit of a million steps. Restart to play on.")]
    OverlongGame,
}

impl Notice {
    pub fn offers_export(self) -> bool {
        matches!(self, Self::CannotSave | Self::CannotKeepWork)
    }
}

/// Watches the saves of one game, graph or class, to say when they fail and when they work again.
#[derive(Default)]
pub(crate) struct SaveAlarm {
    has_failed: bool,
}

impl SaveAlarm {
    /// The notice to give after a save. `failure` is the one for a save that failed.
    pub fn notice_after(&mut self, save: Result<(), Unsaved>, failure: Notice) -> Option<Notice> {
        let had_failed = self.has_failed;
        self.has_failed = save.is_err();
        if self.has_failed {
            Some(failure)
        } else if had_failed {
            Some(Notice::CanSaveAgain)
        } else {
            None
        }
    }

    pub fn has_failed(&self) -> bool {
        self.has_failed
    }
}

/// Shows the latest notice until it is dismissed, or its page has gone.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct NoticeBoard {
    pub shown: Option<Notice>,
    has_warned_of_storage: bool,
}

impl NoticeBoard {
    /// Shows a notice. A full store fails at every move, so that warning is given only once.
    pub fn post(&mut self, notice: Notice) {
        match notice {
            Notice::CannotSave if self.has_warned_of_storage => return,
            Notice::CannotSave => self.has_warned_of_storage = true,
            Notice::CanSaveAgain => self.has_warned_of_storage = false,
            _ => {}
        }
        self.shown = Some(notice);
    }

    pub fn dismiss(&mut self) {
        self.shown = None;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_storage_warning_is_never_repeated() {
        let mut board = NoticeBoard::default();
        let posts =
            [Notice::CannotSave, Notice::OnlyAReplay, Notice::CannotSave, Notice::OnlyAReplay];
        let are_shown = posts.map(|notice| {
            board.dismiss();
            board.post(notice);
            board.shown == Some(notice)
        });
        assert_eq!(are_shown, [true, true, false, true]);
    }
}
