//! Whether unused text could be more of the graph, or another graph.

use std::collections::HashSet;

use super::leftover::{Leftover, Piece};
use crate::english::count;
use crate::graph::WeightedEdge;
use crate::graph::read::assembly::Assembly;
use crate::graph::read::refusal::{Done, Refusal};
use crate::graph::read::text::brackets::{CLOSERS, OPENERS};
use crate::graph::read::text::prose::{is_prose, stated_total};
use crate::graph::read::text::tokens::{Token, shape};
use crate::graph::read::vocabulary::{Role, TITLES};

/// More skipped lines than this are counted in the account, and not quoted.
const MOST_QUOTED: usize = 3;
/// These can stand between the ends and the weight of an edge. Any other mark ends a run of values.
const SEPARATORS: &str = ",;()[]{}:=|&-–—→\"'";

/// Tells the account which lines were skipped.
pub(super) fn note(pieces: &[Piece], assembly: &mut Assembly) {
    let mut lines = pieces.to_vec();
    lines.retain(|piece| {
        !assembly.has_used(piece.line) && piece.text.contains(char::is_alphanumeric)
    });
    lines.dedup_by_key(|piece| piece.line);
    if lines.len() > MOST_QUOTED {
        let skipped = count(lines.len(), "line");
        assembly.note(format!("Skipped {skipped} of other text, from line {}.", lines[0].line));
        return;
    }
    for Piece { line, text } in lines {
        let kind = match stated_total(text) {
            Some(_) => "a total",
            None if assembly.used_lines().iter().all(|used| line < used.first) => "a title",
            None => "other text",
        };
        assembly.skip(line, text, kind);
    }
}

pub(super) fn check(leftover: &Leftover, assembly: &Assembly) -> Done {
    let used_shapes: Vec<_> =
        leftover.used_rows.iter().map(|row| shape(&Token::all_in(row))).collect();
    let mut unused_shapes = HashSet::new();
    for piece in &leftover.pieces {
        let tokens = Token::all_in(piece.text);
        if could_change_an_edge(&tokens, leftover, assembly) {
            let fault = "could change one of the edges, but was left out.";
            return Err(Refusal::of(piece.line, piece.text, fault).into_doubt());
        }
        if is_no_data(piece.text, &tokens) {
            continue;
        }
        let shape = shape(&tokens);
        // A statement is like another if only their beginnings differ, as `x = f(…)` and `f(…)` do.
        let is_like = |used: &String| shape == *used || used.contains('(') && shape.ends_with(used);
        // The `u` of `u: 1` is either a label or a vertex.
        let runs =
            [runs_of_values(&tokens, is_part_of_an_edge), runs_of_values(&tokens, |_| false)];
        let runs = runs.concat();
        let is_a_row = runs.iter().any(|run| is_rich_in_numbers(run, 3));
        let fault = if used_shapes.iter().any(is_like) {
            "looks like the rows that were read, but was left out."
        } else if runs.iter().any(|run| run.windows(3).any(|it| could_be_edge(it, assembly))) {
            "could be an edge, but was left out."
        } else if runs.iter().any(|run| is_rich_in_numbers(run, 6))
            || is_a_row && !unused_shapes.insert(shape.clone())
        {
            "could be part of another graph."
        } else {
            continue;
        };
        return Err(Refusal::of(piece.line, piece.text, fault).into_doubt());
    }
    Ok(())
}

/// Checks text that no recogniser could read. It may be skipped only if it is plainly not a faulty
/// row.
pub fn check_prose(pieces: &[Piece], assembly: &Assembly) -> Done {
    for piece in pieces {
        let tokens = Token::all_in(piece.text);
        let is_vertex =
            |word: &&str| assembly.find(word).is_some_and(|it| assembly.names[it] == *word);
        let words =
            tokens.iter().filter(|token| !token.is_number()).filter_map(|token| token.text());
        let vertices: HashSet<_> = words.filter(is_vertex).collect();
        let has_number = tokens.iter().any(|token| token.is_number());
        // A question opens with its number, and ends with its marks in brackets.
        let closing = if piece.text.ends_with(CLOSERS) { 2 } else { 0 };
        let inner = tokens.get(2..tokens.len().saturating_sub(closing));
        let has_weight = inner.unwrap_or_default().iter().any(|token| token.is_number());
        let is_named = vertices.len() > 1 || vertices.iter().any(|name| name.len() > 2);
        let could_be_edge = is_named && (has_weight || tokens.len() < 6);

        let is_apart = !assembly.has_used(piece.line - 1) && !assembly.has_used(piece.line + 1);
        let is_plain = !piece.text.contains(OPENERS) && !piece.text.contains(['"', '=']);
        let is_title = is_apart && is_plain && !has_number && vertices.is_empty();
        let is_outcome =
            stated_total(piece.text).is_some() || is_apart && has_number && tokens.len() == 1;
        if !(is_outcome || is_title || is_prose(piece.text) && !could_be_edge) {
            return Err(
                Refusal::of(piece.line, piece.text, "is no part of the graph.").into_doubt()
            );
        }
    }
    Ok(())
}

/// Whether a statement is like `cost[1][2] = …`, or like `g.removeEdge(1, 2)` when the edges were
/// added to the same `g`.
fn could_change_an_edge(tokens: &[Token], leftover: &Leftover, assembly: &Assembly) -> bool {
    use Token::{Mark, Word};
    match *tokens {
        [Word(receiver), Mark('.'), Word(_), Mark('('), a, Mark(','), b, Mark(')'), ..] => {
            let ends = [a, b].map(|end| assembly.find(end.text()?));
            let joins = |edge: &WeightedEdge| edge.ends.iter().all(|&it| ends.contains(&Some(it)));
            let has_receiver = leftover.used_rows.iter().any(|row| row.starts_with(receiver));
            has_receiver && assembly.edges.iter().any(joins)
        }
        [Word(_), Mark('['), a, Mark(']'), Mark('['), b, Mark(']'), Mark('='), ..] => {
            a != b && !matches!((a, b), (Word(_), _) | (_, Word(_)))
        }
        _ => false,
    }
}

/// Whether a piece is a title, a total, or what an algorithm starts from, such as
/// `pq.push({0, 1, -1})`.
fn is_no_data(text: &str, tokens: &[Token]) -> bool {
    let numbers: Vec<_> =
        tokens.iter().filter(|it| it.is_number()).filter_map(|it| it.text()).collect();
    let is_blank = numbers.iter().all(|&number| number == "0")
        || numbers.contains(&"-1") && numbers.iter().all(|it| matches!(*it, "0" | "1" | "-1"));
    let has_title =
        tokens.iter().any(|token| matches!(token, Token::Word(word) if TITLES.has(word)));
    is_blank
        || numbers.len() == 1 && (has_title && !text.contains(',') || stated_total(text).is_some())
}

/// The values that stand side by side, without the names of functions and settings among them.
fn runs_of_values<'a>(tokens: &[Token<'a>], is_label: fn(&str) -> bool) -> Vec<Vec<Token<'a>>> {
    let mut runs = vec![Vec::new()];
    let mut rest = tokens;
    while let [token, after @ ..] = rest {
        rest = match (*token, after) {
            (Token::Mark('-'), [Token::Mark('>'), after @ ..]) => after,
            (Token::Mark(mark), _) if SEPARATORS.contains(mark) => after,
            (Token::Word(_), [Token::Mark('(' | '['), ..]) => after,
            (Token::Word(label) | Token::Quoted(label), [Token::Mark('=' | ':'), ..])
                if is_label(label) =>
            {
                after
            }
            (Token::Word(_), [Token::Mark('='), _, after @ ..]) | (Token::Mark(_), after) => {
                runs.push(Vec::new());
                after
            }
            (value, _) => {
                runs.last_mut().expect("there is always a run").push(value);
                after
            }
        };
    }
    runs
}

fn is_part_of_an_edge(label: &str) -> bool {
    // A capital alone is a vertex, where a small `u` or `w` is a label.
    let is_vertex = label.len() == 1 && label.starts_with(char::is_uppercase);
    !is_vertex && [Role::From, Role::To, Role::Weight].iter().any(|role| role.is_named_by(label))
}

fn is_rich_in_numbers(run: &[Token], least_length: usize) -> bool {
    let numbers = run.iter().filter(|token| token.is_number()).count();
    run.len() >= least_length && 4 * numbers >= run.len()
}

/// Whether three values are a weight and two ends, of which one is a vertex and the other like it.
fn could_be_edge(values: &[Token], assembly: &Assembly) -> bool {
    let &[first, second, third] = values else { return false };
    let is_vertex = |token: Token| {
        let name = token.text().unwrap_or_default();
        assembly.find(name).is_some_and(|vertex| assembly.names[vertex] == name)
    };
    let is_like = |vertex: Token, other: Token| match (vertex, other) {
        (Token::Word(name), Token::Word(word)) => {
            let are_capitals = [name, word].iter().all(|it| it.starts_with(char::is_uppercase));
            is_vertex(other) || are_capitals || name.len() == 1 && word.len() == 1
        }
        _ => std::mem::discriminant(&vertex) == std::mem::discriminant(&other),
    };
    let are_ends =
        |a, b| a != b && (is_vertex(a) && is_like(a, b) || is_vertex(b) && is_like(b, a));
    third.is_number() && are_ends(first, second)
        || first.is_number() && are_ends(second, third)
        || second.is_number() && are_ends(first, third)
}
