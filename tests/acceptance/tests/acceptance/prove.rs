//! `surefoot prove`.

use serde_json::Value;

use crate::desk::Desk;

/// A closed room of these rows, with the start at the left of the first and a goal at its right.
fn room(rows: &[&str]) -> String {
    let (columns, roof) = (rows[0].len(), "#".repeat(rows[0].len()));
    let marks = [&roof, &rows.concat(), &roof].map(String::as_str).concat();
    let cells = Vec::from_iter(marks.chars().map(|it| if it == '#' { "1" } else { "0" })).join(",");
    let (height, goal) = (rows.len() + 2, columns * 16 - 16);
    format!(
        r#"<map orientation="orthogonal" width="{columns}" height="{height}" tilewidth="16" tileheight="16">
          <tileset firstgid="1" name="plain" tilewidth="16" tileheight="16" tilecount="1" columns="1"/>
          <layer name="solid" width="{columns}" height="{height}"><data encoding="csv">{cells}</data></layer>
          <objectgroup>
            <object type="start" x="8" y="32"><point/></object>
            <object type="goal" x="{goal}" y="16" width="16" height="16"/>
          </objectgroup>
        </map>"#
    )
}

fn desk() -> Desk {
    let pit = ["......", "##.###", "##.###", "##.###", "##.###", "##.###"];
    let (air, gap) = (".".repeat(20), format!("#{}#", ".".repeat(18)));
    Desk::new()
        .with("open.tmx", room(&["......"]))
        .with("sealed.tmx", room(&["...#.."]))
        .with("pit.tmx", room(&pit))
        .with("chasm.tmx", room(&[&air, &gap, &gap, &gap, &gap, &gap]))
}

fn prove(desk: &Desk, arguments: &[&str]) -> (Option<i32>, String) {
    let output = desk.surefoot(&["prove"]).args(arguments).output().unwrap();
    (
        output.status.code(),
        String::from_utf8(output.stdout).unwrap(),
    )
}

#[test]
fn a_route_is_written_as_a_replay_that_wins() {
    let desk = desk();
    let said = desk.output(&["prove", "open.tmx", "--png", "open.png"]);
    assert!(said.starts_with("open: route found"), "{said}");
    assert!(desk.path("open.png").is_file());
    let result = desk.output(&["run", "open.tmx", "--inputs", "open.route.replay"]);
    assert!(result.starts_with("won"), "{result}");
}

#[test]
fn each_verdict_has_its_exit_code_and_its_files() {
    let desk = desk();
    let (code, said) = prove(
        &desk,
        &[
            "open.tmx",
            "chasm.tmx",
            "--seconds",
            "0.3",
            "--out",
            "a.replay",
        ],
    );
    assert!(
        code == Some(3) && said.contains("chasm: not found: the time ran out"),
        "{said}"
    );
    assert!(!desk.path("a.chasm.replay").exists());
    desk.output(&["run", "chasm.tmx", "--inputs", "a.chasm.closest.replay"]);

    // With a picture to draw, the survey is not cut short on a slow machine.
    let arguments = "sealed.tmx pit.tmx --json --seconds 600 --png map.png";
    let (code, said) = prove(&desk, &Vec::from_iter(arguments.split(' ')));
    let levels = &serde_json::from_str::<Value>(&said).unwrap()["levels"];
    assert_eq!(code, Some(1));
    assert_eq!(levels[0]["reason"], "fill");
    assert_eq!(levels[0]["closest"]["gap"], 33);
    assert_eq!(
        levels[1]["survey"]["traps"][0]["replay"],
        "pit.trap-1.replay"
    );
    desk.output(&["run", "pit.tmx", "--inputs", "pit.trap-1.replay"]);
}

#[test]
fn it_replaces_its_own_files_and_no_others() {
    let desk = desk().with("mine.replay", "60 right");
    for _ in 0..2 {
        desk.output(&[
            "prove",
            "open.tmx",
            "--out",
            "open.replay",
            "--png",
            "a.png",
        ]);
    }
    for (option, file) in [
        ("--out", "mine.replay"),
        ("--out", "open.tmx"),
        ("--png", "pit.tmx"),
    ] {
        let before = desk.read(file);
        desk.assert_refuses(
            &["prove", "open.tmx", option, file],
            &[file, "not be replaced"],
        );
        assert_eq!(desk.read(file), before);
    }
}

#[test]
fn a_level_with_no_goal_is_refused_before_any_search() {
    let desk = desk().with("yard.tmx", crate::desk::yard(0));
    let files = desk.file_count();
    desk.assert_refuses(&["prove", "open.tmx", "yard.tmx"], &["\"yard\"", "no goal"]);
    assert_eq!(desk.file_count(), files);
}

#[test]
#[ignore = "needs other people's levels, in the folder that SUREFOOT_LEVELS names"]
fn it_finds_routes_to_far_goals_in_other_peoples_levels() {
    let levels = std::env::var("SUREFOOT_LEVELS").expect("SUREFOOT_LEVELS is not set");
    let far_goals = [
        ("bevy-ecs-tiled/demo.tmx", "{ cell = [14, 4] }"),
        (
            "ldtk-samples/Typical_2D_platformer_example.ldtk",
            "[440, -216]",
        ),
        ("leap/tiles/map_everything.tmx", "{ cell = [108, 11] }"),
        ("melonjs/map/map1.tmx", "{ cell = [51, 13] }"),
    ];
    for (file, goal) in far_goals {
        let desk = Desk::new().with("far.toml", format!("goal = {goal}"));
        let level = format!("{levels}/{file}");
        let common = [&level, "--rules", "far.toml"];
        let (code, said) = prove(
            &desk,
            &[&common[..], &["--out", "a.replay", "--seconds", "60"]].concat(),
        );
        assert_eq!(code, Some(0), "{file}: {said}");
        let result = desk.output(&[&["run", "--inputs", "a.replay"], &common[..]].concat());
        assert!(result.starts_with("won"), "{file}: {result}");
    }
}
