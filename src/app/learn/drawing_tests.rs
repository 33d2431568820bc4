use super::tests::{edit, reloaded, settle, stored, typed};
use super::*;
use crate::app::testing::device;
use crate::draw::point;
use crate::graph::layout::{TapTarget, half_width, short_name};
use crate::lesson::task;

const SPOTS: [Point; 3] = [point(100, 100), point(600, 100), point(300, 500)];

fn draw(learn: &mut Learn, edits: impl IntoIterator<Item = DrawingEdit>) {
    for drawing_edit in edits {
        learn.act(Action::Draw(drawing_edit));
        settle(learn);
    }
}

fn typing(text: &str) -> impl Iterator<Item = DrawingEdit> {
    (1..=text.len()).map(|end| DrawingEdit::Type(text[..end].into()))
}

/// Draws a graph in which B–C weighs 12 and A–C weighs 1, and leaves A–C selected.
fn drawn(device: &Device) -> Learn {
    let mut learn = typed("X-Y: 1  # mine", device);
    learn.act(Action::SetDrawing(true));
    draw(&mut learn, [DrawingEdit::Clear].into_iter().chain(SPOTS.map(DrawingEdit::Tap)));
    assert_eq!(
        learn.reading_status(),
        ReadingStatus::Read(vec!["The drawing has no edge yet.".into()])
    );
    draw(&mut learn, [DrawingEdit::Drop(2, SPOTS[1])].into_iter().chain(typing("12")));
    draw(&mut learn, [DrawingEdit::Drop(0, SPOTS[2])]);
    learn
}

fn edges(learn: &Learn) -> String {
    learn.editor.drafts.text().lines().skip(1).collect::<Vec<_>>().join("; ")
}

fn place_of(learn: &Learn, name: &str) -> Point {
    learn.lesson.drawn.as_ref().unwrap().layout.places
        [learn.lesson.graph.vertex_named(name).unwrap()]
}

#[test]
fn a_drawing_becomes_the_text_and_the_lesson_and_spares_what_was_typed() {
    let device = device();
    let mut learn = drawn(&device);
    draw(&mut learn, [DrawingEdit::Drop(1, point(700, 300))]);
    assert_eq!(stored(&device), ["from, to, weight\nB, C, 12\nA, C, 1\n", "X-Y: 1  # mine"]);
    for learn in [reloaded(&learn, &device), learn] {
        assert_eq!(
            ["A", "B", "C"].map(|name| place_of(&learn, name)),
            [SPOTS[0], point(700, 300), SPOTS[2]]
        );
        assert_eq!(task::short_answer(&learn.lesson), "AC 1, CB 12");
    }
}

#[test]
fn drawing_is_an_edit_of_the_graph_however_much_of_its_text_changes() {
    let device = device();
    let mut learn = typed("X Y 1", &device);
    edit(&mut learn, GraphEdit::Type("A B 4\nB C 5\nC D 3\nB D 6\nA D 7".into()));
    learn.act(Action::SetDrawing(true));
    draw(&mut learn, [DrawingEdit::Select(Some(TapTarget::Vertex(0)))]);
    draw(&mut learn, typing("San Francisco"));
    assert!(edges(&learn).starts_with("\"San Francisco\", B, 4;"));
    assert_eq!(stored(&device), [learn.editor.drafts.text(), "X Y 1"]);
}

#[test]
fn a_weight_that_is_unclear_is_not_used_and_keeps_the_board_open() {
    let mut learn = drawn(&device());
    draw(&mut learn, typing("1,250"));
    learn.act(Action::SetDrawing(false));
    assert!(learn.board.is_some());
    assert_eq!(edges(&learn), "B, C, 12; A, C, 1");
    draw(&mut learn, [DrawingEdit::Type("1250".into())]);
    learn.act(Action::SetDrawing(false));
    assert_eq!((learn.board.is_none(), edges(&learn).as_str()), (true, "B, C, 12; A, C, 1250"));
}

#[test]
fn taps_at_the_boards_border_do_not_pile_vertices_up() {
    let mut learn = drawn(&device());
    draw(
        &mut learn,
        [
            DrawingEdit::Confirm,
            DrawingEdit::Tap(point(900, 700)),
            DrawingEdit::Tap(point(990, 680)),
        ],
    );
    assert_eq!(learn.board.unwrap().sketch.places.len(), 4);
}

#[test]
fn a_long_name_at_the_side_is_drawn_whole() {
    let mut learn = drawn(&device());
    draw(
        &mut learn,
        [DrawingEdit::Drop(0, point(0, 300)), DrawingEdit::Select(Some(TapTarget::Vertex(0)))],
    );
    draw(&mut learn, typing("Milton Keynes"));
    let diagram = learn.board.unwrap().diagram();
    let left_end = diagram.layout.places[0] - point(half_width(&diagram.graph, 0), 0);
    assert!(left_end.x < 0 && diagram.frame().holds(left_end));
    assert_eq!(short_name(&diagram.graph, 0), "Milton Keynes");
}

#[test]
fn typing_changes_the_drawing_and_leaves_its_places() {
    let mut learn = drawn(&device());
    let text = format!("{}A, B, 5", learn.editor.drafts.text());
    edit(&mut learn, GraphEdit::Type(text));
    let sketch = &learn.board.as_ref().unwrap().sketch;
    assert_eq!(
        (sketch.graph.edges().len(), sketch.places[sketch.graph.vertex_named("A").unwrap()]),
        (3, SPOTS[0])
    );
    draw(&mut learn, [DrawingEdit::Undo]);
    assert_eq!(edges(&learn), "B, C, 12; A, C, 1");
}

#[test]
fn drawing_does_not_replace_a_text_that_is_refused() {
    let mut learn = drawn(&device());
    edit(&mut learn, GraphEdit::Type("P Q 3\nR S five".into()));
    draw(&mut learn, [DrawingEdit::AddVertex]);
    assert_eq!(learn.editor.drafts.text(), "P Q 3\nR S five");
    assert!(learn.board.as_ref().unwrap().problem.as_ref().unwrap().message.contains("Mend it"));
    draw(&mut learn, [DrawingEdit::Clear, DrawingEdit::AddVertex]);
    assert_eq!(edges(&learn), "A");
}

#[test]
fn renaming_and_deleting_are_undone_and_redone_a_whole_word_at_a_time() {
    let mut learn = drawn(&device());
    draw(&mut learn, [DrawingEdit::Tap(SPOTS[2])].into_iter().chain(typing("St Ives")));
    draw(&mut learn, [DrawingEdit::Tap(SPOTS[0]), DrawingEdit::Delete]);
    let mut texts = vec![edges(&learn)];
    for drawing_edit in [DrawingEdit::Undo, DrawingEdit::Undo, DrawingEdit::Redo] {
        draw(&mut learn, [drawing_edit]);
        texts.push(edges(&learn));
    }
    let renamed = "B, \"St Ives\", 12; A, \"St Ives\", 1";
    assert_eq!(texts, ["B, \"St Ives\", 12", renamed, "B, C, 12; A, C, 1", renamed]);
}

#[test]
fn a_wrong_name_or_weight_is_explained_and_changes_nothing() {
    let mut learn = drawn(&device());
    for (target, text, why) in [
        (TapTarget::Weight(1), "five", "not a number"),
        (TapTarget::Weight(1), "1,250", "1250 or 1.250"),
        (TapTarget::Weight(1), " ", "needs a weight"),
        (TapTarget::Vertex(0), "b", "Another vertex is called"),
        (TapTarget::Vertex(0), "", "needs a name"),
    ] {
        draw(
            &mut learn,
            [
                DrawingEdit::Select(Some(target)),
                DrawingEdit::Type(text.into()),
                DrawingEdit::Confirm,
            ],
        );
        let board = learn.board.as_ref().unwrap();
        assert!(
            board.text == text && board.problem.as_ref().unwrap().message.contains(why),
            "{text}"
        );
        assert_eq!(edges(&learn), "B, C, 12; A, C, 1");
    }
    draw(
        &mut learn,
        [DrawingEdit::Select(Some(TapTarget::Weight(1))), DrawingEdit::Type("−2,5".into())],
    );
    assert_eq!(edges(&learn), "B, C, 12; A, C, -2.5");
}

#[test]
fn any_name_that_is_drawn_reads_back() {
    for name in ["Total", "from", "#1", "7", "a, b", "\"x\"", "=1+1", "start at A", "–", "//", "{"]
    {
        for (vertex, spot) in SPOTS.into_iter().enumerate() {
            let mut learn = drawn(&device());
            draw(
                &mut learn,
                [
                    DrawingEdit::Select(Some(TapTarget::Vertex(vertex))),
                    DrawingEdit::Type(name.into()),
                ],
            );
            assert!(!learn.is_refused(), "{name}: {:?}", learn.editor.status);
            assert_eq!(
                (place_of(&learn, name), learn.lesson.graph.listed().unwrap().edges().len()),
                (spot, 2)
            );
        }
    }
}

#[test]
fn a_matrix_opens_on_the_table_unless_a_method_has_been_chosen() {
    let matrix = "- 4 2\n4 - 1\n2 1 -";
    let list = "P Q 1";
    let mut learn = typed(matrix, &device());
    assert_eq!(learn.lesson.method(), Method::Table);
    edit(&mut learn, GraphEdit::Type(list.into()));
    assert_eq!(learn.lesson.method(), Method::Prim);
    learn.act(Action::Use(Method::Kruskal));
    edit(&mut learn, GraphEdit::Type(matrix.into()));
    learn.act(Action::TypeAnswer("BC, AC".into()));
    learn.act(Action::Lesson(LessonAction::CheckAnswer));
    settle(&mut learn);
    assert!(
        matches!(learn.answer.marking, Marking::Given(it) if it.explanation.contains("Kruskal's order"))
    );
}
