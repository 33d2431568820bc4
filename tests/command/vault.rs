use super::*;

#[test]
fn text_and_json_tell_of_the_same_vault() {
    let vault = json("vault --seed 42 --rooms 12");
    let names = |key: &str| -> Vec<_> {
        vault[key].as_array().unwrap().iter().map(|name| name.as_str().unwrap()).collect()
    };
    let start = vault["start"].as_str().unwrap();
    assert_eq!((names("rooms").len(), names("orbs").len()), (12, 7));
    assert_eq!(vault["places"].as_array().unwrap().len(), 12);
    assert!(names("orbs").contains(&start));

    let printed = text("vault --seed 42");
    assert!(printed.contains(&format!("Start in {start} with {} points", vault["budget"])));
    assert!(printed.contains(&format!("Orbs: {}\n", names("orbs").join(", "))));
    assert_eq!(printed.matches('(').count(), 2 * vault["doors"].as_array().unwrap().len());
}

#[test]
fn room_counts_out_of_range_are_explained() {
    for rooms in ["7", "21", "-1", "many"] {
        assert!(refusal(&format!("vault --rooms {rooms}")).contains("from 8 to 20"));
    }
}
