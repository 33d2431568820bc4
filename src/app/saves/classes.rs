//! A teacher's classes. Each has a key of its own, which ends in its seed.

use std::cmp::Reverse;
use std::fmt;

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::deleted::DeletedWork;
use super::keys;
use super::slot::{self, Slot};
use super::value::{Value, merge_lists};
use crate::Seed;
use crate::app::Store;
use crate::app::link::{self, ClassLink, PageLink};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SavedClass {
    /// When it last changed, in milliseconds since 1970.
    pub time: u64,
    pub link: ClassLink,
    /// What was pasted as the students' results.
    pub returns: String,
    /// The text of the names box, for as long as it is refused or its columns are unclear.
    pub unread_names: String,
}

impl SavedClass {
    /// The class as a link has it. A link may be of any age, so it counts as older than any save.
    pub fn linked(link: ClassLink) -> Self {
        Self { time: 0, link, returns: String::new(), unread_names: String::new() }
    }

    pub fn slot(seed: &Seed) -> Slot<Self> {
        Slot::new(keys::class(seed))
    }

    /// Every stored class, the latest first.
    pub fn all(store: &dyn Store) -> Vec<Self> {
        let keys = store.keys().into_iter().filter(|key| key.starts_with(keys::CLASS));
        let mut all: Vec<_> = keys.filter_map(|key| Self::load(store, &key)).collect();
        all.sort_by_key(|class| Reverse(class.time));
        all
    }

    pub fn delete(store: &dyn Store, seed: &Seed, title: String, deleted: &mut DeletedWork) {
        deleted.take(store, title, &[keys::class(seed)], slot::import::<Self>);
    }

    pub fn is_empty(&self) -> bool {
        self.link.names.is_empty() && self.returns.trim().is_empty() && self.unread_names.is_empty()
    }
}

impl Value for SavedClass {
    fn parse(_: &str, body: &str) -> Option<Self> {
        let mut fields = body.splitn(3, '|');
        let first = fields.next()?;
        let (time, unread_names) = first.split_once(' ').unwrap_or((first, ""));
        Some(Self {
            time: time.parse().ok()?,
            unread_names: percent_decode_str(unread_names).decode_utf8().ok()?.into_owned(),
            link: link::read_own(fields.next()?).ok()?,
            returns: fields.next()?.to_owned(),
        })
    }

    fn merge(mut self, base: Option<Self>, stored: Self) -> Option<Self> {
        let base = base.unwrap_or_else(|| {
            // An old copy must not bring back the spelling of a name that has been corrected.
            self.link.names.retain(|name| stored.link.place_of(name).is_none());
            // Taking the older settings as the base makes the later ones win.
            let older = if self.time > stored.time { &stored.link } else { &self.link };
            Self::linked(older.without_names())
        });
        let edited = self.link;
        let old = base.link;
        let other = stored.link;
        let link = ClassLink {
            seed: other.seed,
            method: merge_setting(edited.method, old.method, other.method),
            vertices: merge_setting(edited.vertices, old.vertices, other.vertices),
            paper: merge_setting(edited.paper, old.paper, other.paper),
            names: merge_lists(edited.names, &old.names, other.names),
            corrections: merge_lists(edited.corrections, &old.corrections, other.corrections),
        };
        let returns = merge_text(self.returns, &base.returns, stored.returns);
        let unread_names = merge_text(self.unread_names, &base.unread_names, stored.unread_names);
        Some(Self { time: self.time.max(stored.time), link, returns, unread_names })
    }
}

fn merge_setting<T: PartialEq>(edited: T, base: T, stored: T) -> T {
    if edited == base { stored } else { edited }
}

/// Merges two edits of a text. They are joined whole and not line by line, since mail breaks a link
/// over several lines.
fn merge_text(edited: String, base: &str, stored: String) -> String {
    if stored == base || (edited.contains(&stored) && edited != base) {
        edited
    } else if edited == base || stored.contains(&edited) {
        stored
    } else {
        let added = edited.strip_prefix(base).unwrap_or(&edited);
        format!("{stored}\n{added}")
    }
}

impl fmt::Display for SavedClass {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.time)?;
        if !self.unread_names.is_empty() {
            write!(f, " {}", utf8_percent_encode(&self.unread_names, NON_ALPHANUMERIC))?;
        }
        write!(f, "|{}|{}", self.link.address(), self.returns)
    }
}
