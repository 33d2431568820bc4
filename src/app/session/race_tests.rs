use std::rc::Rc;

use super::*;
use crate::app::PlayerName;
use crate::app::games::GamesInProgress;
use crate::app::link::{AnyLink, DungeonLink, GameLink, LabyrinthLink, PageLink, read_own};
use crate::app::testing::{device, device_holding};
use crate::draw::Direction::*;
use crate::draw::point;
use crate::play::Puzzle;
use crate::play::labyrinth::LabyrinthMove::{self, GiveUp, Hint, Run, Step, Undo};
use crate::play::labyrinth::{Extras, Labyrinth};
use crate::play::quest::{Quest, QuestMove};
use crate::testing::{dungeon, prim_maze};

const ADDRESS: &str = "/game/42/4/3";
const WIN: [LabyrinthMove; 2] = [Run(Down), Run(Right)];

fn open_game<G: Game, L: PageLink>(game: G, address: &str, device: &Device) -> Session<G> {
    let GameLink::<L> { puzzle, recording } = read_own(address).unwrap();
    Session::open(game, puzzle.address(), recording.as_ref(), device.clone())
}

fn open(address: &str, device: &Device) -> Session<Labyrinth> {
    let game = Labyrinth::new(Rc::new(prim_maze(42, 4, 3)), Extras::default());
    open_game::<_, LabyrinthLink>(game, address, device)
}

fn ending<G: Game>(session: &Session<G>) -> Ending {
    let like = Puzzle::Picture(prim_maze(42, 4, 3).plan().clone());
    session.ending(like, 9.into(), &AnyLink::to_puzzle).unwrap()
}

fn link_from<G: Game>(session: &Session<G>, name: &str) -> String {
    ending(session).share.address(PlayerName::tidied(name))
}

fn won(address: &str, detour: &[LabyrinthMove]) -> Session<Labyrinth> {
    let mut session = open(address, &device());
    session.play(&[detour, &WIN].concat());
    session
}

fn sams_race() -> String {
    link_from(&won(ADDRESS, &[Step(Down), Step(Up)]), "Sam")
}

#[test]
fn a_race_tells_the_score_that_its_moves_give_and_what_they_admit() {
    let dare = |link: &str| open(link, &device()).dare().unwrap();
    assert_eq!(dare(&sams_race()), "Sam got out in 14 moves. Can you beat that?");
    assert_eq!(dare(&format!("{}.", sams_race())), dare(&sams_race()));

    let mut session = won(ADDRESS, &[]);
    session.restart();
    session.play(&[Hint, Step(Down), Undo, Run(Down), Run(Right)]);
    assert_eq!(
        dare(&link_from(&session, "")),
        "Your friend got out in 12 moves, with 1 hint and 1 more move undone, having solved it \
         before. Can you beat that?"
    );
}

#[test]
fn fewer_moves_win_and_then_fewer_hints_and_undone_moves_count() {
    for (detour, verdict) in [
        (&[][..], "You won the race!"),
        (&[Step(Down), Step(Up)], "The race is a draw!"),
        (&[Hint, Step(Down), Step(Up)], "Sam won the race."),
        (&[Run(Down), Undo, Run(Down), Undo], "Sam won the race."),
        (&[GiveUp], "Sam won the race."),
    ] {
        assert_eq!(won(&sams_race(), detour).race_result().unwrap().verdict, verdict, "{detour:?}");
    }
    let given_up = link_from(&won(ADDRESS, &[GiveUp]), "Sam");
    assert_eq!(
        open(&given_up, &device()).dare().unwrap(),
        "Sam did not get out. Can you do better?"
    );
    assert_eq!(won(&given_up, &[]).race_result().unwrap().verdict, "You won the race!");
}

#[test]
fn the_ghost_keeps_step_with_the_player_and_shows_only_in_view() {
    let mut session = open(&sams_race(), &device());
    let ghosts = [Down, Down, Right, Right, Left].map(|way| {
        session.play(&[Step(way)]);
        session.game().ghost_of(&session.race().unwrap().rival)
    });
    assert_eq!(ghosts, [Some(point(0, 0)), None, Some(point(-1, -1)), None, Some(point(0, 0))]);
}

#[test]
fn a_race_is_saved_beside_the_plain_game_and_each_admits_the_other() {
    let device = device();
    open(ADDRESS, &device).play(&[Step(Down)]);
    open(&sams_race(), &device).play(&[Run(Down)]);
    let titles: Vec<_> =
        GamesInProgress::open(device.store.clone()).links().iter().map(AnyLink::title).collect();
    assert_eq!(titles, ["Race with Sam: Labyrinth 42, 4 by 3", "Labyrinth 42, 4 by 3"]);

    let mut race = open(&sams_race(), &device);
    race.play(&[Run(Right)]);
    assert_eq!(race.feat().deed, "got out in 12 moves, on another try");
    let mut plain = open(ADDRESS, &device);
    assert_eq!((plain.game().steps(), plain.best()), (1, Some(12)));
    plain.play(&WIN);
    assert_eq!(plain.feat().deed, "got out in 12 moves, having solved it before");
}

#[test]
fn giving_up_the_plain_game_shows_the_answer_to_a_race() {
    let device = device();
    let mut race = open(&sams_race(), &device);
    race.play(&[Run(Down)]);
    open(ADDRESS, &device).play(&[GiveUp]);
    race.play(&[Run(Right)]);
    assert_eq!((race.stars(), race.knew()), (Some(Stars::ONE), Some(Foreknowledge::Shown)));
}

#[test]
fn a_race_is_sent_back_as_a_race_on_the_plain_puzzle() {
    let session = won(&sams_race(), &[]);
    let Ending { share, race, .. } = ending(&session);
    assert_eq!(share.label, "Send it back");
    assert_eq!(link_from(&session, "Al"), link_from(&won(ADDRESS, &[]), "Al"));
    assert_eq!(
        open(&race.unwrap().replay_address.unwrap(), &device()).replay_progress(),
        Some((0, 4))
    );
}

#[test]
fn whoever_is_sent_a_race_back_hears_how_their_own_win_compares() {
    let device = device();
    let mut sams = open(ADDRESS, &device);
    sams.play(&[Step(Down), Step(Up), Run(Down), Run(Right)]);
    let answer = link_from(&won(&link_from(&sams, "Sam"), &[]), "Jo");
    assert_eq!(
        open(&answer, &device).dare().unwrap(),
        "Jo got out in 12 moves. Can you beat that? So far you are behind: you got out in 14 moves."
    );
}

#[test]
fn a_win_after_seeing_the_answer_does_not_beat_an_honest_one() {
    let session = won(&sams_race(), &[GiveUp, Undo]);
    assert_eq!(session.race_result().unwrap().verdict, "Sam won the race.");
}

#[test]
fn the_sample_of_format_5_has_a_race_a_look_and_a_name() {
    let device = device_holding(include_str!("../../../tests/cases/saves-5.json"));
    let [race, look] = &GamesInProgress::open(device.store.clone()).links()[..] else {
        panic!("there are not two games")
    };
    let race = open(&race.address(), &device);
    assert_eq!(race.game().steps(), 2);
    assert_eq!(race.dare().unwrap(), "Zoë got out in 12 moves, on another try. Can you beat that?");

    let game = Labyrinth::new(Rc::new(prim_maze(42, 4, 3)), Extras::ONLY_A_LOOK);
    let look = open_game::<_, LabyrinthLink>(game, &look.address(), &device);
    assert_eq!(look.game().score(), "1 move, 1 hint");
    assert_eq!(PlayerName::remembered(&*device.store).as_str(), "Sam");
}

#[test]
fn a_damaged_race_is_refused_and_saves_nothing() {
    let link = sams_race().replace("&name=Sam", "");
    let unfinished = Tape::of(ADDRESS, &[Step(Down).code()]).written();
    for (damaged, why) in [
        (link[..link.len() - 1].to_owned(), Unplayable::Garbled),
        (format!("{link}&knew=tri"), Unplayable::Garbled),
        (format!("{ADDRESS}#race="), Unplayable::Garbled),
        (format!("{ADDRESS}#race={unfinished}"), Unplayable::Unfinished),
    ] {
        let device = device();
        let mut session = open(&damaged, &device);
        session.play(&WIN);
        assert_eq!(session.recording_fault(), Some(RecordingFault { kind: "race", why }));
        assert!(device.store.keys().is_empty());
    }
}

#[test]
fn a_dungeon_is_raced_for_the_least_help() {
    let won = |address: &str, hints| {
        let quest = Quest::new(Rc::new(dungeon(42, 10)));
        let mut session = open_game::<_, DungeonLink>(quest, address, &device());
        session.play(&vec![QuestMove::Hint; hints]);
        for door in session.game().nearest_minimum_tree() {
            session.play(&[QuestMove::Door(door.edge)]);
        }
        session
    };
    let session = won(&link_from(&won("/dungeon/42/10", 0), "Sam"), 1);
    assert_eq!(
        session.race().unwrap().dare(),
        "Sam collected every orb with no help. Can you match that?"
    );
    assert_eq!(session.race_result().unwrap().verdict, "Sam won the race.");
}
