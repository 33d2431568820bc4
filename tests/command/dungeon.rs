use super::*;

#[test]
fn text_and_json_tell_of_the_same_dungeon() {
    let dungeon = json("dungeon --seed 42 --rooms 10");
    let printed = text("dungeon --seed 42");
    let start = dungeon["start"].as_str().unwrap();
    assert!(printed.contains(&format!("Start in {start} with {} points", dungeon["budget"])));
    assert_eq!(dungeon["rooms"].as_array().unwrap().len(), 10);
    for door in dungeon["doors"].as_array().unwrap() {
        let line = printed
            .lines()
            .find(|line| line.starts_with(&format!("{}:", door[0].as_str().unwrap())));
        assert!(line.unwrap().contains(&format!("{} ({})", door[1].as_str().unwrap(), door[2])));
    }
}

#[test]
fn room_counts_out_of_range_are_explained() {
    for rooms in ["4", "26", "-1", "many"] {
        assert!(refusal(&format!("dungeon --rooms {rooms}")).contains("from 5 to 25"));
    }
}
