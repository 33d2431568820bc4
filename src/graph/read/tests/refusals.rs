//! Faulty text, the limits, and text that is no graph at all.

use proptest::prelude::*;

use super::limits::MOST_VERTICES;
use super::*;
use crate::testing::seeded;

#[test]
fn a_refusal_names_the_line_and_the_cause() {
    for (text, line, cause) in [
        ("A B five\nB C 2", 1, "“five”"),
        ("A B\nB C 2", 1, "no weight"),
        ("A-B: five\nB-C: 2", 1, "five"),
        ("A,B,\nB,C,2", 1, "no weight"),
        ("A,B,4\n\nB,C,2,5", 3, "4 columns"),
        ("A,B,4\n,C,2", 2, "no name"),
        ("AB=4\nBC", 2, "no weight"),
        ("AB=4, BC=x, AC=7", 1, "BC=x"),
        ("A B 4\nNew York Boston 2", 2, "commas"),
        ("A B 4 km\nB C 900 m", 2, "not in km"),
        ("\tA\tB\tC\tD\nA\nB\t1\nC\t1\t#DIV/0!\nD\t1\t1\t1", 4, "#DIV/0!"),
        (",B,A,C,D\nA,1,,1,1\nB,,1,1,1\nC,1,1,,1\nD,1,1,1,", 2, "one order"),
        (",A,B,C\nA,0,#DIV/0!,7\nB,#DIV/0!,0,2\nC,7,2,0", 2, "“#DIV/0!” is not a number"),
        ("0,#DIV/0!,7,1\n4,0,2,1\n7,2,0,1\n1,1,1,0", 1, "“#DIV/0!” is not a number"),
        ("A,B,C,D\n#DIV/0!,4,7,1\n4,0,2,1\n7,2,0,1\n1,1,1,0", 2, "“#DIV/0!” is not a number"),
        (",C,A,B\nA,7,0,4\nB,2,4,0\nC,0,7,2", 2, "one order"),
        ("  B A C\nA 4 0 7\nB 0 4 2\nC 2 7 0", 2, "one order"),
        ("Town,C,A,B,D\nA,7,0,4,1\nB,2,4,0,1\nC,0,7,2,1\nD,1,1,1,0", 2, "one order"),
        (",A,B,Remarks\nA,,4,by road\nB,4,,", 1, "“Remarks”"),
        ("Edge AB BC\nWeight 4", 2, "1 weight for 2 edges"),
        ("Edge,AB,BC\nWeight,two,4", 2, "“two”"),
        ("Edge AB\nWeight 4\nEdge BC", 3, "weights under it"),
        ("A\n4 B\n7 2 C\n1 2 D", 4, "no name"),
        ("{\"edges\": [\n[0, 1, 4],\n[1, 2]]}", 3, "no weight"),
        ("[0 4 7 1;\n 4 0 2;\n 7 2 0 1;\n 1 1 1 0]", 2, "3 values"),
        ("B 4\nC 7 3\nD 2 8 6\nE 9 5 1 7", 1, "no diagonal"),
        (",A,B,Total\nA,0,4,4\nB,4,0,4\nTotal,4,4,8", 1, "a total is no vertex"),
        ("City,lat,lon\nA,0,0\nB,3,4", 1, "degrees"),
        ("A,B,4\nB,C,2\nA C x", 3, "“A C x”"),
        ("A,B,4,C,7,D,1\nB,C,two,D,3\nC,D,5", 2, "“two”"),
        ("A,B,4\n#tag,C,2", 2, "comment or be a name"),
        ("A,B,4\n\"B,C,2\nC,D,1", 2, "never closed"),
        ("from,to,fare,year\nA,B,4,2001\nB,C,2,2002", 1, "which column"),
        ("from,to,weight,\nA,B,4,7\nB,C,2,9", 2, "4 columns"),
        ("5\n0 4 7 1\n4 0 2 1\n7 2 0 1\n1 1 1 0", 1, "does not count"),
        ("1 2 3 4\n2 3 5 1\n3 4 1 1\n1 4 2 2\n2 4 7 7\n1 3 1 1", 1, "name its columns"),
        ("Leeds York\nYork Hull 38\nHull Selby 30", 1, "no weight"),
        ("Leeds - York: ten\nYork - Hull: 38\nHull - Selby: 30", 1, "ten"),
        ("AB 4 km\nBC 900 m", 2, "not in km"),
        ("A & B & 4\n\\end{tabular} B & C & two", 2, "“two”"),
        ("From,To,Weight", 1, "no edges"),
        ("New York Boston 215\nBoston Albany 170", 1, "commas"),
        ("A B 1e30", 1, "14 digits"),
        ("6 9\n0 1 4\n1 2 5", 1, "counts"),
        ("999999999999 1\n0 1 4", 1, "200000 vertices"),
        ("[('A', 'B', 4),\n ('B', 'C')]", 2, "no weight"),
        ("graph {\n A -- B\n}", 2, "no weight"),
        ("A B C D\nA - 4 7 1\nB 4 - 2\nC 7 2 - 1\nD 1 1 1 -", 3, "3 values"),
        ("A B C D\nA - 4 7 1\nB 4 - two 1\nC 7 2 - 1\nD 1 1 1 -", 3, "from B to C, “two”"),
        ("0 4 0 1\n0 0 2 1\n0 2 0 1\n1 1 1 0", 1, "B to A is no edge"),
    ] {
        let problem =
            read(text, Options::default()).map(|reading| reading.account).unwrap_err().message;
        assert!(
            problem.starts_with(&format!("Line {line}:")) && problem.contains(cause),
            "{text}\n{problem}"
        );
    }
}

#[test]
fn files_are_decoded_or_refused() {
    assert_eq!(decode(b"\xfe\xff\0A\0 \0B").unwrap(), "A B");
    assert_eq!(decode(b"K\xf6ln \x96 \x80").unwrap(), "Köln – €");
    assert_eq!(decode(b"\xcc\xee\xf1\xea\xe2\xe0,\xd2\xf3\xeb\xe0,4").unwrap(), "Москва,Тула,4");
    assert!(decode(b"PK\x03\x04\0\0x").unwrap_err().message.contains("CSV"));
    assert!(check_length(MOST_BYTES).is_ok() && check_length(MOST_BYTES + 1).is_err());
}

#[test]
fn the_limits_are_exact() {
    let chain =
        |vertices: usize| (1..vertices).map(|v| format!("{} {v} 1\n", v - 1)).collect::<String>();
    assert!(read(&chain(MOST_VERTICES), Options::default()).is_ok());
    assert!(
        read(&chain(MOST_VERTICES + 1), Options::default())
            .unwrap_err()
            .message
            .contains("200000 vertices")
    );
    let problem = read(&"A B 1\n".repeat(1_000_001), Options::default()).unwrap_err().message;
    assert!(problem.starts_with("Line 1000001: this is more than 1000000 edges"));
    let points = |count: usize| (0..count).map(|x| format!("{x}.5 0\n")).collect::<String>();
    assert!(account(&points(1400)).contains("979300 edges"));
    assert!(refusal(&points(1401)).contains("more than 1400 points"));
}

proptest! {
    #![proptest_config(seeded(6000))]

    #[test]
    fn any_text_is_read_or_refused_without_a_panic(
        text in "(graph \\{|\\[\\[)?([ABé0-4 ]|[ \n\n\t,;:=|#\"'.x–∞€e>-]|[\\[\\](){}]|\\PC){0,40}",
        form in prop::sample::select(&[Form::Automatic, Form::Edges, Form::Matrix][..]),
    ) {
        match read(&text, Options { form, ..Options::default() }) {
            Ok(reading) => prop_assert!(reading.account[0].starts_with("Read as")),
            Err(problem) => prop_assert!(problem.message.ends_with('.')),
        }
    }

    #[test]
    fn any_grid_of_cells_is_read_or_refused_without_a_panic(text in "(([AB012x-]?[ ,]){0,4}[AB012x-]\n){1,5}") {
        for form in [Form::Automatic, Form::Matrix] {
            let reading = read(&text, Options { form, ..Options::default() });
            prop_assert!(reading.is_err() || reading.is_ok_and(|reading| !reading.graph.names().is_empty()));
        }
    }
}

#[test]
fn a_faulty_matrix_is_still_known_by_its_names() {
    all_refused(&[
        ("C,B,A,\n7,4,0,A\n2,0,4,B\n0,2,7,C", "Put rows and columns in one order"),
        (",A,B,C,Notes\nA,0,4,7,ok\nB,4,0,2,ok\nC,7,2,0,ok", "“Notes” has no row"),
        (",A,B,C\nA,0,about 4,7\nB,4,0,2\nC,7,2,0", "from A to B, “about 4” is not a number"),
    ]);
}
