//! The paths that the site answers. `routes.tsv` gives each a program and a title, and
//! `docs/reference/links.md` says what their parts mean.

use yew_router::Routable;

/// A route chooses the page. Its parts are left to that page's link reader, which can say what
/// is wrong with each, where the router could say only "not found".
#[derive(Clone, Debug, PartialEq, Routable)]
pub enum Route {
    #[at("/")]
    Home,
    #[at("/game")]
    NewLabyrinth,
    #[at("/game/*parts")]
    Labyrinth { parts: String },
    #[at("/dungeon")]
    NewDungeon,
    #[at("/dungeon/*parts")]
    Dungeon { parts: String },
    #[at("/vault")]
    NewVault,
    #[at("/vault/*parts")]
    Vault { parts: String },
    #[at("/adventure")]
    Adventure,
    #[at("/adventure/:level")]
    Level { level: String },
    #[at("/maze")]
    NewPicture,
    #[at("/maze/*parts")]
    Picture { parts: String },
    #[at("/worksheet")]
    NewWorksheet,
    #[at("/worksheet/:seed")]
    Worksheet { seed: String },
    #[at("/learn")]
    Learn,
    #[at("/learn/dungeon")]
    OwnDungeon,
    #[at("/class")]
    NewClass,
    #[at("/class/:seed")]
    Class { seed: String },
    #[at("/daily")]
    Today,
    #[at("/daily/:date")]
    Daily { date: String },
    /// A wrong link, or another spelling of a right one, such as `/Game/…` or `/api/maze/…`.
    #[not_found]
    #[at("/404")]
    Unmatched,
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::link::{self, AnyLink, PageLink};

    /// A respelt link without a route would be respelt again, for ever.
    #[test]
    fn every_respelt_link_has_a_route() {
        for (spelling, route) in [
            ("/index.html", Route::Home),
            ("/Game/Zo%C3%AB", Route::Labyrinth { parts: "zoë/10/10".into() }),
            ("/DUNGEON", Route::Dungeon { parts: "7/10".into() }),
            ("/Vault/1", Route::Vault { parts: "1/12".into() }),
            ("/Adventure", Route::Adventure),
            ("/Adventure/07", Route::Level { level: "7".into() }),
            ("/api/maze/4x3/1?s=9", Route::Picture { parts: "1/4/3".into() }),
            ("/Worksheet", Route::Worksheet { seed: "7".into() }),
            ("/learn/index.html?step=2", Route::Learn),
            ("/Learn/dungeon?edges=0_1_2&vertices=A~B", Route::OwnDungeon),
            ("/Class", Route::Class { seed: "7".into() }),
            ("/Daily", Route::Today),
            ("/Daily/2027-1-5", Route::Daily { date: "2027-01-05".into() }),
        ] {
            assert_eq!(Route::recognize(path_of(spelling)), Some(Route::Unmatched), "{spelling}");
            let address = link::read::<AnyLink>(spelling, 7.into()).unwrap().link.address();
            assert_eq!(Route::recognize(path_of(&address)), Some(route));
        }
    }

    fn path_of(address: &str) -> &str {
        address.split_once('?').map_or(address, |(path, _)| path)
    }
}
