use super::*;

#[test]
fn the_text_of_an_exercise_reads_back_as_its_json() {
    let exercise = json("exercise --seed 42 --vertices 9");
    assert_eq!([&exercise["seed"], &exercise["start"], &exercise["vertices"][8]], ["42", "A", "I"]);
    let text = text("exercise --seed 42 --vertices 9");
    for edge in exercise["edges"].as_array().unwrap() {
        let [a, b] = [0, 1].map(|end| edge[end].as_str().unwrap());
        assert!(text.contains(&format!("\n{a} {b} {}\n", edge[2])), "{edge}");
    }
    let solved = printed(run(&["mst", "-"], text.as_bytes()));
    assert!(solved.contains("9 vertices") && solved.contains("Took “A” as the start"), "{solved}");
}

#[test]
fn vertex_counts_out_of_range_are_explained() {
    for vertices in ["4", "13", "-1", "many"] {
        assert!(refusal(&format!("exercise --vertices {vertices}")).contains("from 5 to 12"));
    }
}
