use proptest::prelude::*;

use super::mending::Pieces;
use super::silhouette::{Silhouette, Tracing};
use super::*;
use crate::ErrorKind;
use crate::choice::Choice;
use crate::draw::{Point, point};
use crate::maze::{Shape, Size};
use crate::testing::{any_mask, seeded};

const SHAPES: [Shape; 3] = [Shape::Square, Shape::Hexagon, Shape::Triangle];

fn stencil(rows: &[&str]) -> Stencil {
    let mut stencil = Stencil::blank(Size::new(Shape::Square, rows[0].len(), rows.len()).unwrap());
    stencil.cells.extend(rows.concat().match_indices('#').map(|(cell, _)| cell));
    stencil
}

fn rows(stencil: &Stencil) -> Vec<String> {
    let cells: Vec<_> =
        (0..stencil.cells.len()).map(|it| if stencil.cells[it] { '#' } else { '.' }).collect();
    cells.chunks(stencil.size.width()).map(String::from_iter).collect()
}

fn picture(side: i32, colour: impl Fn(Point) -> [u8; 4]) -> Result<Silhouette, crate::Invalid> {
    let rgba: Vec<_> =
        (0..side * side).flat_map(|it| colour(point(it % side, it / side))).collect();
    Silhouette::of_picture(point(side, side), &rgba)
}

#[test]
fn parts_are_joined_by_the_shortest_bridges_and_specks_dropped() {
    let (mask, mending) =
        Mask::mended(stencil(&["##....##", "###..###", "........", "#.....##", "......##"]))
            .unwrap();
    assert_eq!(rows(&mask), ["##....##", "########", ".......#", "......##", "......##"]);
    assert_eq!(mending.remark().unwrap(), "Joined 3 parts with 2 bridges, and dropped 1 speck.");
}

#[test]
fn under_two_cells_are_blank() {
    for drawn in [["..", ".."], [".#", ".."]] {
        assert_eq!(Mask::mended(stencil(&drawn)).unwrap_err().kind(), ErrorKind::Empty);
    }
}

#[test]
fn every_figure_has_cells_at_the_most_awkward_sizes() {
    for (&figure, shape) in
        BuiltInOutline::ALL.iter().flat_map(|it| SHAPES.map(|shape| (it, shape)))
    {
        for (width, height) in (8..14).flat_map(|side| [(side, side), (side, 61), (60, side)]) {
            let mask = figure.mask(Size::new(shape, width, height).unwrap());
            assert!(mask.cells.count_ones(..) >= 6, "{figure:?} in {shape}s, {width} by {height}");
        }
    }
}

#[test]
fn a_symmetrical_figure_stays_symmetrical() {
    for figure in [
        BuiltInOutline::Heart,
        BuiltInOutline::Star,
        BuiltInOutline::Cat,
        BuiltInOutline::Rocket,
        BuiltInOutline::Tree,
    ] {
        for side in 20..30 {
            for row in rows(&figure.mask(Size::new(Shape::Square, side, side).unwrap())) {
                assert_eq!(row, row.chars().rev().collect::<String>(), "{figure:?} at {side}");
            }
        }
    }
}

#[test]
fn a_ring_is_traced_inverted_and_filled() {
    let is_ring = |pixel: Point| (25.0..45.0).contains(&(pixel - point(60, 60)).length());
    let dark_on_white = |pixel| if is_ring(pixel) { [20, 20, 90, 255] } else { [255; 4] };
    let pale_on_grey =
        |pixel| if is_ring(pixel) { [170, 170, 170, 255] } else { [210, 210, 210, 255] };
    let white_cut_out = |pixel| if is_ring(pixel) { [255; 4] } else { [0; 4] };
    let rings =
        [picture(120, dark_on_white), picture(120, pale_on_grey), picture(120, white_cut_out)];
    for ring in rings.map(Result::unwrap) {
        let middle_row = |tracing| {
            let (mask, _) = ring.traced(tracing, Size::new(Shape::Square, 9, 9).unwrap()).unwrap();
            rows(&mask).remove(4)
        };
        assert_eq!(middle_row(Tracing::default()), "##.....##");
        assert_eq!(middle_row(Tracing::default().filled(true)), "#########");
        assert_eq!(middle_row(Tracing::default().inverted(true)), "#..###..#");
    }
}

#[test]
fn only_a_line_drawing_is_filled_unasked() {
    let is_filled = [43.0, 25.0].map(|inner| {
        let is_ring = |pixel: Point| (inner..45.0).contains(&(pixel - point(60, 60)).length());
        let ring = picture(120, |pixel| if is_ring(pixel) { [0, 0, 0, 255] } else { [255; 4] });
        ring.unwrap().likely_tracing().is_filled
    });
    assert_eq!(is_filled, [true, false]);
}

#[test]
fn a_picture_of_one_colour_is_blank() {
    for colour in [[255; 4], [0; 4], [0, 0, 0, 255], [200, 30, 30, 255]] {
        assert_eq!(picture(9, |_| colour).unwrap_err().kind(), ErrorKind::Empty);
    }
}

#[test]
fn a_brush_leaves_no_gaps_and_nothing_beyond_the_grid() {
    let blank = stencil(&["....."; 4]);
    let line = blank.painted(point(-900, 150), point(350, 150), Brush { erases: false, width: 1 });
    assert_eq!(rows(&line), [".....", "####.", ".....", "....."]);
    let dab = line.painted(point(450, 250), point(450, 250), Brush { erases: false, width: 3 });
    assert_eq!(rows(&dab), [".....", "#####", "...##", "....#"]);
    let rubbed = dab.painted(point(50, 150), point(50, 150), Brush { erases: true, width: 1 });
    assert_eq!(rows(&rubbed)[1], ".####");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_mask_needs_no_more_mending_and_resizes_to_itself(mask in any_mask()) {
        prop_assert_eq!(Pieces::of(Stencil::clone(&mask)).join(|_| 0).1, 0);
        prop_assert_eq!(Mask::mended(mask.resized(mask.size)), Ok((mask, Mending::default())));
    }
}
