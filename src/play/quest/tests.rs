use super::*;
use crate::Seed;
use crate::play::{Coded, Foreknowledge, Unplayable, replay};
use crate::testing::{dungeon, network, vault};

const AB: QuestMove = QuestMove::Door(0);
const AC: QuestMove = QuestMove::Door(1);
const BC: QuestMove = QuestMove::Door(2);
const CD: QuestMove = QuestMove::Door(3);
const AD: QuestMove = QuestMove::Door(4);

/// A game after some moves, in a dungeon whose budget is 7.
fn after(moves: &[QuestMove]) -> Quest {
    let mut quest = Quest::new(Rc::new(Dungeon::new(network("AB1 AC2 BC3 CD4 AD9"), 0)));
    for &next in moves {
        quest.play(next).unwrap();
    }
    quest
}

fn said_after(moves: &[QuestMove], judges_at_once: bool) -> String {
    after(moves).narrate(moves.last().copied().map(Ok), judges_at_once).shown
}

#[test]
fn prim_wins_with_nothing_left_however_ties_fall() {
    let mut ties = Seed::from(3).stream();
    for rooms in 5..=25 {
        for seed in 0..2000 {
            let dungeon = dungeon(seed, rooms);
            let doors = dungeon.doors();
            let mut visited = vec![dungeon.start()];
            let mut points = dungeon.budget();
            // The full rules, referee and all, play a sample; the rest only add up.
            let mut quest = (seed < 50).then(|| Quest::new(Rc::new(dungeon.clone())));
            while visited.len() < rooms {
                let mut tied = doors.leaving(&visited);
                let least = doors.weight(doors.cheapest(&tied).unwrap().edge);
                tied.retain(|door| doors.weight(door.edge) == least);
                let door = ties.pick(&tied).unwrap();
                visited.push(door.to);
                points = points - least;
                if let Some(quest) = &mut quest {
                    quest.play(QuestMove::Door(door.edge)).unwrap();
                }
            }
            assert_eq!(points, Weight::ZERO);
            if let Some(quest) = quest {
                assert!(quest.is_won() && quest.points() == Weight::ZERO);
                assert!(quest.purchases.iter().all(|purchase| purchase.verdict == Verdict::Prim));
            }
        }
    }
}

#[test]
fn a_door_is_paid_for_once_and_opens_both_ways() {
    let quest = after(&[AB, AB, AB]);
    assert_eq!((quest.room(), quest.points(), quest.visited()), (1, 6.into(), vec![0, 1]));
}

#[test]
fn a_refused_door_changes_nothing() {
    let mut quest = after(&[AB]);
    let refusal = quest.play(AD).unwrap_err();
    assert_eq!(quest.explain(refusal), "The door to D costs 9, and you have only 6.");
    assert_eq!(quest.play(CD), Err(QuestRefusal::Undiscovered));
    assert_eq!(quest.play(QuestMove::Door(99)), Err(QuestRefusal::Undiscovered));
    assert_eq!(quest.play(QuestMove::WalkTo(2)), Err(QuestRefusal::Undiscovered));
    assert_eq!((quest.room(), quest.points()), (1, 6.into()));
}

#[test]
fn previous_room_goes_back_25_rooms_and_refunds_nothing() {
    let mut quest = after(&[AB; 40]);
    let steps_back = std::iter::from_fn(|| quest.play(QuestMove::PreviousRoom).ok()).count();
    assert_eq!((steps_back, quest.points()), (25, 6.into()));
    quest.play(AB).unwrap();
    quest.restart();
    assert_eq!(quest.play(QuestMove::PreviousRoom), Err(QuestRefusal::NoPreviousRoom));
}

#[test]
fn undo_refunds_and_forgets_the_room() {
    let mut quest = after(&[AB, AC, QuestMove::WalkTo(1), QuestMove::Undo]);
    assert_eq!((quest.room(), quest.points(), quest.visited()), (0, 6.into(), vec![0, 1]));
    quest.play(QuestMove::PreviousRoom).unwrap();
    assert_eq!(quest.room(), 1);
}

#[test]
fn a_lost_game_rewinds_to_just_before_its_first_fatal_door() {
    let mut quest = after(&[AB, BC, AC]);
    assert!(quest.is_lost());
    assert_eq!(quest.doors().total(&quest.nearest_minimum_tree()), 7.into());
    quest.play(QuestMove::Rewind).unwrap();
    assert_eq!((quest.room(), quest.points(), quest.first_fatal()), (1, 6.into(), None));
}

#[test]
fn verdicts_are_told_at_once_or_kept_back() {
    assert!(said_after(&[AB], true).starts_with("Good choice!"));
    assert!(said_after(&[AC], true).contains("risky. A–B was only 1."));
    assert!(said_after(&[AB, BC], true).starts_with("You have too few points"));
    let quest = after(&[AB, BC]);
    assert_eq!(quest.verdict_on(&quest.purchases[1]), "That door cost too much. A–C was only 2.");
    let quest = after(&[AB, AC, BC]);
    assert!(quest.verdict_on(&quest.purchases[2]).contains("you had been to B already"));
    assert!(!said_after(&[AC], false).contains("A–B"));
}

#[test]
fn a_hint_names_the_rule_and_then_the_door() {
    assert!(said_after(&[AB, QuestMove::Hint], true).contains(RULE));
    assert_eq!(after(&[AB, QuestMove::Hint]).hinted_door(), None);
    assert!(said_after(&[AB, QuestMove::Hint, QuestMove::Hint], true).contains("from A to C"));
    assert_eq!(after(&[AB, QuestMove::Hint, QuestMove::Hint, AC]).hinted_door(), None);
}

#[test]
fn locked_doors_are_listed_once_by_room() {
    let quest = after(&[AC, AB]);
    let listed: Vec<_> =
        quest.locked_doors().iter().map(|&door| quest.doors().step_name(door)).collect();
    assert_eq!(listed, ["A–D", "C–D", "B–C"]);
}

#[test]
fn a_door_that_was_taken_back_still_left_the_rule() {
    let summary = |moves: &[QuestMove]| after(moves).summary(Some(Foreknowledge::Nothing));
    assert_eq!(summary(&[AB, AC, CD]), "You took the cheapest door every time, with no help.");
    assert_eq!(
        summary(&[AB, BC, QuestMove::Rewind, AC, CD]),
        "You found the cheapest doors in the end, with 1 door taken back."
    );
}

#[test]
fn an_endless_game_is_too_long_to_replay() {
    let codes = [AB, QuestMove::Undo].map(QuestMove::code).repeat(60_000);
    assert_eq!(replay(&mut after(&[]), &codes), Err(Unplayable::TooLong));
}

#[test]
fn a_vaults_hints_go_from_a_nudge_to_an_empty_room_to_a_door_and_win_it() {
    for seed in 0..20 {
        let mut quest = Quest::new(Rc::new(vault(seed, 12).dungeon().clone()));
        let hints = [(); 3].map(|()| {
            quest.play(QuestMove::Hint).unwrap();
            (quest.hinted_room().is_some(), quest.hinted_door().is_some())
        });
        assert_eq!(hints, [(false, false), (true, false), (false, true)]);
        while !quest.is_won() {
            let next =
                quest.hinted_door().map_or(QuestMove::Hint, |door| QuestMove::Door(door.edge));
            quest.play(next).unwrap();
        }
        assert_eq!((quest.points(), quest.stars().count()), (Weight::ZERO, 1));
    }
}

#[test]
fn running_out_of_points_in_a_vault_gives_no_answer_away() {
    let mut quest = Quest::new(Rc::new(vault(1, 8).dungeon().clone()));
    while !quest.is_lost() {
        let mut doors = quest.doors().leaving(&quest.visited());
        doors.retain(|door| quest.can_pass(door.edge));
        let dearest = doors.iter().max_by_key(|door| quest.doors().weight(door.edge)).unwrap();
        quest.play(QuestMove::Door(dearest.edge)).unwrap();
    }
    assert_eq!(quest.standing(), Standing::Playing);
    assert!(quest.narrate(None, false).shown.ends_with("Undo a door, or restart."));
}
