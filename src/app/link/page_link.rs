//! What each page's link can do, and reading one from an address.

use super::reader::LinkReader;
use crate::{Invalid, Seed};

/// All that an address says about one kind of page.
pub(crate) trait PageLink: Clone + PartialEq + 'static {
    /// Wrong parts are noted in the reader, and replaced by defaults.
    fn read(reader: &mut LinkReader) -> Result<Self, OtherPage>;

    /// The path, query and fragment, starting with `/`.
    fn address(&self) -> String;

    fn title(&self) -> String;
}

/// The address to offer for a wrong link that is near no page of the kind asked for.
pub(crate) struct OtherPage(pub String);

#[derive(Debug, PartialEq)]
pub(crate) struct ParsedLink<L> {
    pub link: L,
    /// The address left parts out or used another spelling, so the full one should replace it.
    pub needs_replacing: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct BadLink {
    pub problems: Vec<Invalid>,
    /// The address of the nearest page that works.
    pub nearest_address: String,
}

/// Reads an address as a link of one kind. `spare_seed` stands in where the address gives none.
pub(crate) fn read<L: PageLink>(address: &str, spare_seed: Seed) -> Result<ParsedLink<L>, BadLink> {
    let mut reader = LinkReader::new(address, spare_seed);
    let link = L::read(&mut reader);
    let needs_replacing = reader.needs_replacing;
    let problems = reader.into_problems();
    match link {
        Ok(link) if problems.is_empty() => Ok(ParsedLink { link, needs_replacing }),
        Ok(link) => Err(BadLink { problems, nearest_address: link.address() }),
        Err(OtherPage(nearest_address)) => Err(BadLink { problems, nearest_address }),
    }
}

/// Reads an address that the app itself wrote, which therefore needs no spare seed.
pub(crate) fn read_own<L: PageLink>(address: &str) -> Result<L, Invalid> {
    match read(address, 0.into()) {
        Ok(parsed) => Ok(parsed.link),
        Err(mut bad) => Err(bad.problems.remove(0)),
    }
}
