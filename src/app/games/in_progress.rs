//! The games that can be taken up again, and deleting those that will not be.

use std::rc::Rc;

use crate::app::link::{AnyLink, PageLink};
use crate::app::saves::{self, DeletedWork, SavedGame};
use crate::app::{Notice, Store};

pub(crate) struct GamesInProgress {
    store: Rc<dyn Store>,
    pub deleted: DeletedWork,
    notice: Option<Notice>,
}

impl GamesInProgress {
    pub fn open(store: Rc<dyn Store>) -> Self {
        Self { store, deleted: DeletedWork::default(), notice: None }
    }

    /// A link to each game, the latest first.
    pub fn links(&self) -> Vec<AnyLink> {
        let addresses = saves::unfinished(&*self.store);
        addresses.iter().filter_map(|address| AnyLink::of_game(address)).collect()
    }

    pub fn delete(&mut self, game: AnyLink) {
        SavedGame::delete(&*self.store, &game.address(), game.title(), &mut self.deleted);
    }

    pub fn undo_deletion(&mut self, index: usize) {
        if self.deleted.undo(&*self.store, index).is_err() {
            self.notice = Some(Notice::CannotKeepWork);
        }
    }

    pub fn take_notice(&mut self) -> Option<Notice> {
        self.notice.take()
    }
}
