//! The labyrinth and the dungeon that Home is about to make.

use super::{DungeonEdit, DungeonForm, FormState, MazeEdit, MazeForm};
use crate::app::link::{DEFAULT_LABYRINTH, DungeonLink, LabyrinthLink, PageLink};
use crate::dungeon::{DungeonSpec, RoomCount};
use crate::maze::{Algorithm, Loops, MazeSpec, Stages};
use crate::play::labyrinth::Extras;
use crate::{Invalid, Seed};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct HomeForm {
    pub maze: MazeForm,
    pub extras: Extras,
    pub loops: Loops,
    pub dungeon: DungeonForm,
    /// The seed that both fields began with.
    offered_seed: String,
}

pub(crate) enum HomeEdit {
    Maze(MazeEdit),
    Extras(Extras),
    Loops(usize),
    Dungeon(DungeonEdit),
}

impl HomeForm {
    fn new(seed: Seed) -> Self {
        let maze =
            MazeSpec { seed: seed.clone(), size: DEFAULT_LABYRINTH, algorithm: Algorithm::Prim };
        Self {
            maze: MazeForm::of(&maze),
            extras: Extras::default(),
            loops: Loops::NONE,
            offered_seed: seed.to_string(),
            dungeon: DungeonForm::of(&DungeonSpec { seed, rooms: RoomCount::default() }),
        }
    }

    /// Brings back what [`Self::written`] noted. A seed that the user left alone gives way to the new
    /// one, as someone who comes back wants another puzzle.
    pub fn restored(note: &str, seed: Seed) -> Self {
        let fresh = Self::new(seed);
        fresh.with_note(note).unwrap_or(fresh)
    }

    fn with_note(&self, note: &str) -> Option<Self> {
        let lines: Vec<_> = note.split('\n').map(str::to_owned).collect();
        let [width, height, maze_seed, keys, gems, lantern, look, loops, rooms, dungeon_seed] =
            lines.try_into().ok()?;
        let seed_or_new =
            |seed: String| if seed.is_empty() { self.offered_seed.clone() } else { seed };
        Some(Self {
            maze: MazeForm { width, height, seed: seed_or_new(maze_seed), ..self.maze.clone() },
            extras: Extras {
                keys: keys.parse().ok()?,
                gems: gems.parse().ok()?,
                has_lantern: lantern.parse().ok()?,
                has_look: look.parse().ok()?,
            },
            loops: loops.parse().ok()?,
            dungeon: DungeonForm { seed: seed_or_new(dungeon_seed), rooms: rooms.parse().ok()? },
            offered_seed: self.offered_seed.clone(),
        })
    }

    /// A line for each field.
    pub fn written(&self) -> String {
        let Self { maze, extras, loops, dungeon, offered_seed } = self;
        let Extras { keys, gems, has_lantern, has_look } = extras;
        let [maze_seed, dungeon_seed] =
            [&maze.seed, &dungeon.seed].map(|seed| if seed == offered_seed { "" } else { seed });
        format!(
            "{}\n{}\n{maze_seed}\n{keys}\n{gems}\n{has_lantern}\n{has_look}\n{loops}\n{}\n{dungeon_seed}",
            maze.width, maze.height, dungeon.rooms
        )
    }

    /// Why the labyrinth cannot have the look that is asked for.
    pub fn look_problem(&self) -> Option<Invalid> {
        self.extras.suiting(self.maze.size()?).err()
    }

    pub fn labyrinth_address(&self) -> Option<String> {
        let spec = self.maze.spec().ok()?;
        let extras = self.extras.suiting(spec.size).ok()?;
        let plan = spec.with(Stages::default().with_loops(self.loops)).ok()?;
        Some(LabyrinthLink { plan, extras }.address())
    }

    pub fn dungeon_address(&self) -> Option<String> {
        Some(DungeonLink::Seeded(self.dungeon.spec().ok()?).address())
    }
}

impl FormState for HomeForm {
    type Edit = HomeEdit;

    fn edit(&mut self, edit: HomeEdit) {
        match edit {
            HomeEdit::Maze(edit) => self.maze.edit(edit),
            HomeEdit::Extras(extras) => self.extras = extras,
            HomeEdit::Loops(percent) => self.loops = Loops(percent),
            HomeEdit::Dungeon(edit) => self.dungeon.edit(edit),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_was_typed_comes_back_and_a_seed_that_was_not_is_new() {
        let mut form = HomeForm::restored("", 1.into());
        form.edit(HomeEdit::Maze(MazeEdit::Seed("Mia".into())));
        form.edit(HomeEdit::Maze(MazeEdit::Width("7".into())));
        form.edit(HomeEdit::Extras(Extras { keys: 2, ..Extras::ONLY_A_LOOK }));
        form.edit(HomeEdit::Loops(30));
        form.edit(HomeEdit::Dungeon(DungeonEdit::Rooms(12)));
        let back = HomeForm::restored(&form.written(), 2.into());
        assert_eq!(back.labyrinth_address().unwrap(), "/game/mia/7/10?loops=30&keys=2&look=1");
        assert_eq!(back.dungeon_address().unwrap(), "/dungeon/2/12");
    }

    #[test]
    fn a_look_at_a_large_labyrinth_is_refused() {
        let mut form = HomeForm::restored("", 1.into());
        form.edit(HomeEdit::Extras(Extras::ONLY_A_LOOK));
        form.edit(HomeEdit::Maze(MazeEdit::Height("21".into())));
        assert!(form.look_problem().unwrap().message.ends_with("at most 20 by 20, not 10 by 21."));
        assert_eq!(form.labyrinth_address(), None);
    }
}
