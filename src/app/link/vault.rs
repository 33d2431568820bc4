//! `/vault/{seed}/{rooms}`

use super::address::escape;
use super::page_link::{OtherPage, PageLink};
use super::reader::Reader;
use crate::dungeon::{VaultRooms, VaultSpec};

impl PageLink for VaultSpec {
    fn read(reader: &mut Reader) -> Result<Self, OtherPage> {
        let seed = reader.seed();
        let rooms = reader.part_or(VaultRooms::default());
        Ok(Self { seed, rooms: reader.check(rooms.parse()).unwrap_or_default() })
    }

    fn address(&self) -> String {
        format!("/vault/{}/{}", escape(self.seed.as_str()), self.rooms)
    }

    fn title(&self) -> String {
        format!("Vault {}, {} rooms", self.seed, self.rooms)
    }
}
