//! The levels of a world that touch are played as one.

use std::path::Path;

use serde_json::{Value, json};
use surefoot::{Body, Effect, Point, Size, Terrain, fx};
use surefoot_kit::{Level, Pack};
use surefoot_tools::pack::{self, LevelData};
use surefoot_tools::{Check, Levels};

use crate::art::colour;
use crate::fixture::*;
use crate::project::*;

fn read(project: &Value) -> Vec<LevelData> {
    Folder::new().import(text(project)).unwrap().levels
}

fn names(levels: &[LevelData]) -> Vec<String> {
    let rooms = |level: &LevelData| {
        let others = level.entrances.iter().map(|(name, _)| &**name);
        Vec::from_iter([&*level.name].into_iter().chain(others)).join("+")
    };
    levels.iter().map(rooms).collect()
}

/// Moves a small body steadily. Gives where its feet end, or nothing if it dies.
fn drift(level: &Level, [x, y]: [i32; 2], [across, down]: [i32; 2]) -> Option<[i32; 2]> {
    let mut body = Body::standing_at(Point::new(x, y), Size::new(4, 6));
    for _ in 0..200 {
        let speed = |sign| [-fx!(1), fx!(0), fx!(1)][(sign + 1) as usize];
        (body.velocity.x, body.velocity.y) = (speed(across), speed(down));
        body.step(level);
        if level.has_effect(body.rect(), Effect::Hazard) || body.rect().top >= level.bounds().bottom
        {
            return None;
        }
    }
    Some([body.feet().x, body.feet().y])
}

#[test]
fn a_world_takes_the_coordinates_of_the_level_with_the_start() {
    let mut rooms = [
        room("West", [100, 58], "H./##"),
        room("East", [116, 50], "../P./##"),
    ];
    rooms[0]["__bgColor"] = "#202020".into();
    let levels = read(&project("Free", &rooms));
    assert_eq!(names(&levels), ["East+West"]);
    let world = &levels[0];
    assert_eq!(
        (world.origin, world.start),
        (Point::new(-2, 0), Point::new(4, 16))
    );
    assert_eq!(cells(world), [".#..", "H...", "####"]);
    assert_eq!(
        [colour(world, 12, 12), colour(world, 28, 12)],
        [[0x20; 3], [0x10; 3]]
    );
}

#[test]
fn a_side_with_no_neighbour_is_a_wall_and_a_bottom_with_none_is_fatal() {
    // The top left room has holes over nothing, one of them against the right room's open side.
    let rooms = [
        room("Top", [0, 0], "P..../#.##."),
        room("Right", [40, 0], "../../../../../../../##"),
        room("Under", [0, 64], "......./#######"),
    ];
    let bytes = pack::write(&read(&project("GridVania", &rooms))).unwrap();
    let world = Pack::open(&bytes).unwrap().first();
    assert_eq!(drift(&world, [4, 8], [1, 0]), Some([54, 8]));
    assert_eq!(drift(&world, [12, 8], [0, 1]), None);
    assert_eq!(drift(&world, [36, 8], [0, 1]), None);
    for y in 22..=56 {
        assert_eq!(drift(&world, [50, y], [-1, 0]), Some([42, y]));
    }
    // As above a lone map, there is room to jump above a level with none on top of it.
    assert_eq!(drift(&world, [12, 50], [0, 1]), Some([12, 72]));
}

#[test]
fn levels_off_each_others_grid_meet_to_the_pixel() {
    let rooms = [
        room("Home", [0, 0], "P./../##"),
        room("Attic", [3, -16], "../#."),
        room("Annex", [16, 3], "../##"),
    ];
    let bytes = pack::write(&read(&project("Free", &rooms))).unwrap();
    let world = Pack::open(&bytes).unwrap().first();
    assert_eq!(drift(&world, [24, 10], [0, 1]), Some([24, 11]));
    assert_eq!(drift(&world, [12, -9], [-1, 0]), Some([5, -9]));
    assert_eq!(drift(&world, [12, -9], [1, 0]), Some([17, -9]));
    assert_eq!(drift(&world, [14, -9], [0, 1]), Some([14, 16]));
}

#[test]
fn only_levels_that_share_an_edge_at_one_depth_of_one_world_are_joined() {
    let at = |name, x, y| room(name, [x, y], "../../##");
    let mut rooms = [
        at("A", 0, 0),
        at("Corner", -16, -24),
        at("Far", 99, 0),
        at("Deep", 16, 0),
        at("B", 16, 0),
        at("Over", 16, 8),
    ];
    rooms[3]["worldDepth"] = 1.into();
    assert_eq!(
        names(&read(&project("Free", &rooms))),
        ["A+B", "Corner", "Far", "Deep", "Over"]
    );

    let mut worlds = project("Free", &[]);
    let levels = [at("A", -1, -1), at("B", -1, -1)];
    worlds["worlds"] = json!([
        {"identifier": "Row", "worldLayout": "LinearHorizontal", "levels": levels},
        {"identifier": "Tower", "worldLayout": "LinearVertical", "levels": [levels[0], at("C", -1, -1)]},
    ]);
    let levels = read(&worlds);
    assert_eq!(names(&levels), ["Row.A+B", "Tower.A+C"]);
    assert_eq!(
        [0, 1].map(|index| [levels[index].columns, levels[index].rows]),
        [[4, 3], [2, 6]]
    );
}

#[test]
fn each_room_has_a_start_of_its_own_and_the_pack_holds_the_world_once() {
    let rooms = [
        room("A", [0, 0], "../P./##"),
        room("B", [16, 0], "../.P/##"),
        room("C", [0, 24], "##/../##"),
    ];
    let imported = Folder::new()
        .import(text(&project("Free", &rooms)))
        .unwrap();
    assert!(
        !findings(&imported).contains("warning"),
        "{}",
        findings(&imported)
    );
    let bytes = pack::write(&imported.levels).unwrap();
    let pack = Pack::open(&bytes).unwrap();
    let starts: Vec<_> = pack
        .first()
        .entrances()
        .map(|it| (it.name(), it.start()))
        .collect();
    assert_eq!(
        starts,
        [("B", Point::new(28, 16)), ("C", Point::new(4, 40))]
    );
    assert_eq!(pack.levels().count(), 1);
    assert!(
        pack.first()
            .entrances()
            .all(|it| it.checksum() != pack.first().checksum())
    );
}

#[test]
fn the_walls_around_a_world_are_not_taken_for_its_ground() {
    let rooms = [room("A", [0, 0], "P./.."), room("B", [16, 8], "../..")];
    assert_says(
        &error(&text(&project("Free", &rooms))),
        &["is marked as ground"],
    );
}

#[test]
fn the_properties_that_a_world_loses_are_named() {
    let mut rooms = [room("A", [0, 0], "P./##"), room("B", [16, 0], "../##")];
    rooms[0]["fieldInstances"] = json!([field("RunSpeed", 2)]);
    rooms[1]["fieldInstances"] = json!([field("RunSpeed", 2), field("gravity", 1)]);
    let imported = Folder::new().import(text(&project("Free", &rooms)));
    let text = findings(&imported.unwrap());
    assert_says(
        &text,
        &[
            "warning",
            "level \"B\": property \"gravity\" is left unread",
        ],
    );
    assert!(!text.contains("RunSpeed"), "{text}");
}

#[test]
fn a_room_is_chosen_by_name_in_a_project_or_its_pack_and_leads_to_its_neighbour() {
    let rooms = [room("A", [0, 0], "P./##"), room("B", [16, 0], ".P/##")];
    let folder = Folder::new().with("world.ldtk", text(&project("Free", &rooms)));
    let load = |path: &Path| {
        let mut levels = Levels::default();
        levels.add_file(path).unwrap();
        levels
    };
    let pack = load(&folder.path("world.ldtk")).to_pack().unwrap();
    let folder = folder.with("world.pack", pack);
    for path in ["world.ldtk", "world.pack"].map(|name| folder.path(name)) {
        let levels = load(&path);
        let room = levels.choose(Some("b")).unwrap();
        assert_eq!(room.start(), Point::new(28, 8));
        assert_eq!(drift(&room, [28, 8], [-1, 0]), Some([2, 8]));
        let mut check = Check::new(&path, None, None).unwrap();
        check.keep_only("b").unwrap();
        assert!(check.to_text().starts_with("B: "));
    }
}
