use std::rc::Rc;

use proptest::prelude::*;

use super::*;
use crate::app::adventure_progress::AdventureProgress;
use crate::app::daily::{DailyKind, DailyResults, PuzzleState};
use crate::app::games::GamesInProgress;
use crate::app::link::AnyLink;
use crate::app::playback::Seek;
use crate::app::saves;
use crate::app::testing::{device, device_with_room_for};
use crate::draw::Direction::{self, *};
use crate::maze::{Algorithm, MazeSpec, Shape, Size};
use crate::play::Puzzle;
use crate::play::adventure::AdventureLevel;
use crate::play::labyrinth::{Extras, Labyrinth, LabyrinthMove};
use crate::testing::{prim_maze, seeded};

const ADDRESS: &str = "/game/42/4/3";
const KEY: &str = "game:/game/42/4/3";
const WIN: [LabyrinthMove; 2] = [LabyrinthMove::Run(Down), LabyrinthMove::Run(Right)];

fn labyrinth() -> Labyrinth {
    Labyrinth::new(Rc::new(prim_maze(42, 4, 3)), Extras::default())
}

fn open(device: &Device) -> Session<Labyrinth> {
    Session::open(labyrinth(), ADDRESS.into(), None, device.clone())
}

fn watch(tape: &str, device: &Device) -> Session<Labyrinth> {
    Session::open(
        labyrinth(),
        ADDRESS.into(),
        Some(&Recording::Replay(tape.into())),
        device.clone(),
    )
}

/// Steps down and up again, which get nowhere.
fn pacing(steps: usize) -> Vec<LabyrinthMove> {
    [Down, Up].map(LabyrinthMove::Step).into_iter().cycle().take(steps).collect()
}

#[test]
fn a_refused_move_stops_the_rest_and_is_not_saved() {
    let device = device();
    let mut session = open(&device);
    session.play(&[
        LabyrinthMove::Step(Down),
        LabyrinthMove::Step(Left),
        LabyrinthMove::Step(Down),
    ]);
    assert!(matches!(session.last(), Some(Err(_))));
    assert_eq!([session.game().steps(), open(&device).game().steps()], [1, 1]);
}

#[test]
fn a_win_records_the_best_score() {
    let device = device();
    let mut session = open(&device);
    for detour in [4, 0, 2] {
        session.restart();
        session.play(&[pacing(detour), WIN.into()].concat());
    }
    assert_eq!(session.best_sentence("move"), " Your best here: 12 moves.");
    session.restart();
    assert!(saves::unfinished(&*device.store).is_empty());
}

#[test]
fn winning_the_days_puzzle_starts_a_streak() {
    let device = device();
    let address = DailyKind::Labyrinth.addresses(device.clock.today()).remove(0);
    let size = Size::preset(Shape::Square, 12, 12);
    let spec = MazeSpec { seed: "2026-12-25".parse().unwrap(), size, algorithm: Algorithm::Prim };
    let game = Labyrinth::new(Rc::new(spec.grow()), Extras::default());
    let mut session = Session::open(game, address.clone(), None, device.clone());
    let progress = || DailyResults::open(&*device.store).entries(device.clock.today())[1].progress;
    for _ in 0..session.game().fewest_steps() {
        session.play(&[LabyrinthMove::Hint]);
        assert_eq!(progress(), PuzzleState::Begun);
        session.play(&[LabyrinthMove::WalkTo(session.game().hint()[0])]);
    }
    let ending = ending_of(&session);
    assert_eq!(ending.news.unwrap(), "Your streak is 1 day.");
    assert_eq!(ending.next.address, "/daily/2026-12-25");
    assert!(ending.share.words.contains("December 2026\n☆☆☆ Vault\n★★☆ Labyrinth"));

    session.restart();
    session.play(&[LabyrinthMove::Hint]);
    assert_eq!(progress(), PuzzleState::Solved("2".parse().unwrap()));
}

fn ending_of(session: &Session<Labyrinth>) -> Ending {
    let game = session.game();
    let like = Puzzle::Labyrinth(game.maze().plan().clone(), game.extras());
    session.ending(like, 9.into(), &AnyLink::to_puzzle).unwrap()
}

#[test]
fn a_free_game_leads_to_another_and_to_a_harder_one_and_to_a_look() {
    let mut session = open(&device());
    session.play(&WIN);
    let Ending { next, others, .. } = ending_of(&session);
    let addresses: Vec<_> =
        [vec![next], others].concat().into_iter().map(|it| it.address).collect();
    assert_eq!(addresses, ["/game/9/4/3", "/game/9/5/4?keys=1", "/game/9/8/8?look=1"]);
}

#[test]
fn a_level_keeps_its_most_stars_and_gives_one_after_seeing_the_answer() {
    let device = device();
    let mut session = Session::open(labyrinth(), "/adventure/1".into(), None, device.clone());
    let befores = [&[LabyrinthMove::GiveUp, LabyrinthMove::Undo][..], &[], &[LabyrinthMove::Hint]];
    let earned_and_kept = befores.map(|before| {
        session.restart();
        for &next in before {
            session.play(&[next]);
        }
        session.play(&WIN);
        let kept = AdventureProgress::open(&*device.store).stars(AdventureLevel::FIRST);
        [session.stars(), kept].map(|stars| stars.unwrap().count())
    });
    assert_eq!(earned_and_kept, [[1, 1], [3, 3], [2, 3]]);
    assert_eq!(ending_of(&session).next.address, "/adventure/2");
}

#[test]
fn a_restart_can_be_undone_after_a_reload() {
    let device = device();
    let mut session = open(&device);
    session.play(&pacing(3));
    session.restart();
    session.restart();

    assert_eq!(saves::unfinished(&*device.store), [ADDRESS]);
    let mut session = open(&device);
    session.undo_restart();
    assert_eq!((session.game().steps(), session.has_earlier_try()), (3, false));
}

#[test]
fn a_hint_still_counts_when_the_restart_before_it_is_taken_back() {
    let mut session = open(&device());
    session.play(&pacing(2));
    session.restart();
    session.attempt(LabyrinthMove::Hint);
    session.attempt(LabyrinthMove::Undo);
    session.play(&WIN);
    assert_eq!(session.feat().deed, "got out in 14 moves, with 1 hint");
    assert_eq!(session.stars().unwrap().count(), 2);
}

#[test]
fn a_look_at_the_answer_still_counts_when_the_restart_before_it_is_taken_back() {
    let mut session = open(&device());
    session.play(&pacing(2));
    session.restart();
    session.leave_for_answer();
    session.undo_restart();
    assert_eq!(session.knew(), Some(Foreknowledge::Shown));
}

#[test]
fn switching_goes_round_every_try_and_drops_none() {
    let mut session = open(&device());
    for steps in 1..=7 {
        session.restart();
        session.play(&pacing(steps));
    }
    let steps = [(); 8].map(|()| {
        session.switch_try();
        session.game().steps()
    });
    assert_eq!(steps, [1, 2, 3, 4, 5, 6, 7, 1]);
}

#[test]
fn a_dailys_result_admits_giving_up_however_often_it_is_won_afterwards() {
    let device = device();
    let address = DailyKind::Labyrinth.addresses(device.clock.today()).remove(0);
    let mut session = Session::open(labyrinth(), address, None, device.clone());
    for moves in [&[LabyrinthMove::GiveUp][..], &WIN, &WIN] {
        session.restart();
        session.play(moves);
    }
    assert!(ending_of(&session).share.words.contains("★★★ Labyrinth, after seeing the answer\n"));
}

#[test]
fn a_deleted_game_comes_back_as_it_was_or_else_counts_as_a_try() {
    for (is_undone, steps, knew) in
        [(true, 3, Foreknowledge::Nothing), (false, 0, Foreknowledge::Tried)]
    {
        let device = device();
        open(&device).play(&pacing(3));
        let mut games = GamesInProgress::open(device.store.clone());
        games.delete(games.links().remove(0));
        assert_eq!(games.links(), []);
        if is_undone {
            games.undo_deletion(0);
        }
        let session = open(&device);
        assert_eq!((session.game().steps(), session.knew()), (steps, Some(knew)));
    }
}

#[test]
fn a_restart_that_cannot_be_kept_safe_leaves_the_save_as_it_was() {
    let device = device_with_room_for(1);
    let mut session = open(&device);
    session.play(&pacing(3));
    session.restart();
    assert_eq!(
        (session.take_notice(), open(&device).game().steps()),
        (Some(Notice::CannotSave), 3)
    );
}

#[test]
fn a_win_after_giving_up_sets_no_best() {
    let mut session = open(&device());
    session.play(&[LabyrinthMove::GiveUp]);
    session.restart();
    session.play(&WIN);
    assert!(session.feat().deed.ends_with("moves, after seeing the answer"));
    assert_eq!(
        session.best_sentence("move"),
        " You had seen the answer, so this win earns one star."
    );
}

#[test]
fn a_damaged_save_is_set_aside_and_saving_goes_on() {
    for save in ["1|5|playing|UA.00000000", "1|5|playing|t.e252514c", "junk"] {
        let device = device();
        device.store.write(KEY, save);
        let mut session = open(&device);
        assert_eq!(session.take_notice(), Some(Notice::DamagedSave));
        session.play(&pacing(1));
        assert_eq!((open(&device).game().steps(), session.take_notice()), (1, None));
        assert_eq!(device.store.read(&format!("damaged:{KEY}")).as_deref(), Some(save));
    }
}

#[test]
fn a_newer_save_is_reported_and_left_alone() {
    let device = device();
    device.store.write(KEY, "2|future");
    let mut session = open(&device);
    assert_eq!(session.take_notice(), Some(Notice::NewerSave));
    session.play(&pacing(1));
    assert_eq!((session.game().steps(), session.take_notice()), (1, None));
    assert_eq!(device.store.read(KEY).as_deref(), Some("2|future"));
}

#[test]
fn play_stops_at_the_limit_so_that_its_save_still_opens() {
    let device = device();
    let mut session = open(&device);
    session.play(&[LabyrinthMove::Step(Down)]);
    session.play(&[LabyrinthMove::Hint].repeat(100_001));
    assert_eq!(session.take_notice(), Some(Notice::OverlongGame));
    let mut again = open(&device);
    assert_eq!((again.game().steps(), again.take_notice()), (1, None));
}

#[test]
fn a_warning_is_withdrawn_when_saving_works_again() {
    let device = device_with_room_for(1);
    device.store.write("other", "");
    let mut session = open(&device);
    session.play(&[LabyrinthMove::Hint]);
    device.store.remove("other");
    session.play(&[LabyrinthMove::Hint]);
    assert_eq!(session.take_notice(), Some(Notice::CanSaveAgain));
}

#[test]
fn a_game_that_cannot_be_saved_says_so_and_plays_on() {
    let mut session = open(&device_with_room_for(0));
    session.play(&WIN);
    assert!(session.game().is_won());
    assert_eq!(session.take_notice(), Some(Notice::CannotSave));
}

#[test]
fn a_replay_seeks_both_ways_and_leaves_the_store_alone() {
    let mut played = open(&device());
    played.play(&WIN);
    let link = played.replay_address().unwrap();

    let device = device();
    let mut session = watch(link.strip_prefix("/game/42/4/3#replay=").unwrap(), &device);
    let steps = [Seek::Forward, Seek::End, Seek::Back, Seek::To(0)].map(|seek| {
        session.seek(seek);
        session.play(&pacing(1));
        session.restart();
        session.game().steps()
    });
    assert_eq!(steps, [4, 12, 4, 0]);
    assert!(device.store.keys().is_empty());
}

#[test]
fn a_replay_that_is_cut_short_or_impossible_is_broken() {
    for tape in ["Uk.de41", "t.e252514c"] {
        assert_eq!(
            watch(tape, &device()).recording_fault().unwrap().why,
            Unplayable::Garbled,
            "{tape}"
        );
    }
}

#[derive(Clone, Copy, Debug)]
enum Event {
    Play(LabyrinthMove),
    Restart,
    UndoRestart,
    Reload,
    /// The browser tells the tab of a change, which it may do late.
    Hear,
}

fn any_event() -> impl Strategy<Value = Event> {
    let way = || prop::sample::select(&Direction::ALL);
    prop_oneof![
        30 => way().prop_map(|way| Event::Play(LabyrinthMove::Step(way))),
        4 => way().prop_map(|way| Event::Play(LabyrinthMove::Run(way))),
        8 => prop::sample::select(&[LabyrinthMove::Undo, LabyrinthMove::Hint, LabyrinthMove::Hint, LabyrinthMove::GiveUp]).prop_map(Event::Play),
        2 => Just(Event::Restart),
        4 => Just(Event::UndoRestart),
        2 => Just(Event::Reload),
        3 => Just(Event::Hear),
    ]
}

fn after(moves: &[LabyrinthMove]) -> Labyrinth {
    let mut game = labyrinth();
    for &next in moves {
        game.play(next).unwrap();
    }
    game
}

fn state(game: &Labyrinth) -> impl PartialEq + std::fmt::Debug + use<> {
    (game.comparison(), game.score(), game.standing(), game.surroundings(), game.overview().walked)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_run_of_moves_restarts_reloads_and_tabs_ends_in_the_game_that_the_moves_describe(
        events in prop::collection::vec((0..2usize, any_event()), 0..150),
    ) {
        let device = device();
        let mut tabs = [open(&device), open(&device)];
        let mut moves = Vec::new();
        let mut restarted = Vec::<Vec<LabyrinthMove>>::new();
        for (tab, event) in events {
            let session = &mut tabs[tab];
            match event {
                Event::Play(next) => {
                    session.play(&[next]);
                    if after(&moves).play(next).is_ok() {
                        moves.push(next);
                    }
                }
                Event::Restart => {
                    session.restart();
                    if !moves.is_empty() {
                        restarted.retain(|other| *other != moves);
                        restarted.push(std::mem::take(&mut moves));
                    }
                }
                Event::UndoRestart => {
                    session.undo_restart();
                    if let Some(earlier) = restarted.pop() {
                        moves.retain(|&next| next == LabyrinthMove::Hint && !after(&earlier).is_won());
                        moves.extend(earlier);
                    }
                }
                Event::Reload => *session = open(&device),
                Event::Hear => session.catch_up(),
            }
            prop_assert_eq!(state(session.game()), state(&after(&moves)));
            prop_assert_eq!(session.take_notice(), None);
        }
        let is_unfinished = !after(&moves).is_won();
        if !moves.is_empty() {
            prop_assert_eq!(saves::unfinished(&*device.store).len(), usize::from(is_unfinished));
        }
        prop_assert_eq!(state(open(&device).game()), state(&after(&moves)));
    }
}
