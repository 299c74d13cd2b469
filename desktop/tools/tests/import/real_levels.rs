//! Other people's levels, which are kept outside this repository.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use surefoot_tools::{Check, Error};

use crate::fixture::{Folder, assert_says};

/// The maps that do not say enough: words from the message that stops each, and its rules.
const STOPPED: [(&str, &str, &str); 4] = [
    (
        "kenney-pixel-platformer/",
        "is marked as ground",
        r#"[tiles.tileset-tiles]
        "0-6, 9-11, 20-26, 28-31, 40-43, 47-50, 60-63, 80-83, 100-104, 120-123, 140-143" = "solid"
        "12-15, 17-19, 146, 153-156" = "one_way"
        "51, 71" = "ladder"
        "34-35, 54-55, 74-75" = "water"
        68 = "hazard"
        151 = "coin""#,
    ),
    (
        "super-square-bros/",
        "not clear what the ground is",
        r#"[layers]
        Foreground = "solid"
        Platforms = "one_way"
        [tiles]
        192 = "start"
        384 = "coin""#,
    ),
    (
        "tiled-sticker-knight/",
        "ground or scenery",
        r#"[properties]
        "bodyType=static" = "solid""#,
    ),
    (
        "xsge/",
        "called a slope",
        r#"[layers]
        slope_topleft = "slope_up"
        slope_topright = "slope_down"
        slope_bottomright = "ceiling_up"
        slope_bottomleft = "ceiling_down""#,
    ),
];

fn checked(path: &Path, rules: Option<&str>) -> Result<Vec<Value>, Error> {
    let folder = Folder::new().with("rules.toml", rules.unwrap_or_default());
    let check = Check::new(
        path,
        rules.map(|_| folder.path("rules.toml")).as_deref(),
        None,
    )?;
    let json: Value = serde_json::from_str(&check.to_json()).unwrap();
    Ok(json["levels"].as_array().unwrap().clone())
}

fn rows(level: &Value) -> Vec<&str> {
    let rows = level["grid"].as_array().into_iter().flatten();
    rows.map(|row| row.as_str().unwrap()).collect()
}

#[test]
#[ignore = "needs the folder of real levels that SUREFOOT_LEVELS names"]
fn each_real_file_is_read_as_expected_or_stops_until_it_has_rules() {
    let folder =
        PathBuf::from(std::env::var_os("SUREFOOT_LEVELS").expect("SUREFOOT_LEVELS is not set"));
    let index: Value =
        serde_json::from_slice(&std::fs::read(folder.join("expected.json")).unwrap()).unwrap();
    let names = ["files", "derived"].map(|list| index[list].as_object().unwrap().keys());
    let names = Vec::from_iter(names.into_iter().flatten());
    assert!(names.len() >= 24, "only {} files are listed", names.len());
    for name in names {
        let original = index["derived"][name]["same_as"].as_str().unwrap_or(name);
        let (path, file) = (folder.join(name), &index["files"][original]);
        let stopped = STOPPED.iter().find(|it| original.starts_with(it.0));
        if let Some((_, cause, rules)) = stopped {
            let message = checked(&path, None).unwrap_err().to_string();
            assert_says(&message, &[cause]);
            let offered = message.split_once("\n\n").unwrap().1;
            let pasted = checked(&path, Some(offered)).unwrap();
            // The guesses get the ground right, but cannot tell what only the art says: a coin
            // from a block, or any of Kenney's tiles from another.
            if !original.starts_with("kenney") {
                let ruled = checked(&path, Some(rules)).unwrap();
                let [pasted, ruled] = [pasted, ruled].map(|it| rows(&it[0]).concat());
                let mut cells = pasted.chars().zip(ruled.chars());
                assert!(
                    cells.all(|(found, wanted)| found == wanted || wanted == '.'),
                    "{name}"
                );
            }
            assert!(rules.lines().count() <= 12);
        }
        let rules = stopped.map(|it| it.2);
        let levels = checked(&path, rules).unwrap();
        if name != original {
            let originals = checked(&folder.join(original), rules).unwrap();
            assert_eq!(rows(&levels[0]), rows(&originals[0]), "{name}");
        }
        let expected = file["levels"].as_array().unwrap();
        assert_eq!(levels.len(), expected.len(), "{name}");
        for (level, expected) in levels.iter().zip(expected) {
            assert_eq!(level["tile"], file["tile_size"], "{name}");
            assert_eq!(level["size"], expected["size"], "{name}");
            assert!(expected["name"].is_null() || level["name"] == expected["name"]);
            assert_eq!(level["start"], feet(&expected["starts"][0]), "{name}");
            // Where shapes miss the grid by a pixel, the expected grid may leave out the slivers.
            let agree = |cells| match cells {
                (_, '?') => true,
                ('p', '.') => file["exact"] == false,
                (found, wanted) => found == wanted,
            };
            for (found, wanted) in rows(level).into_iter().zip(rows(expected)) {
                let same = found.chars().zip(wanted.chars()).all(agree);
                assert!(same, "{name}:\n{found}\n{wanted}");
            }
            // A map with no expected grid has ground along its bottom, and open air.
            if expected["grid"].is_null() {
                assert!(rows(level)[14].matches('#').count() > 12, "{name}");
                assert!(rows(level).concat().matches('.').count() > 150, "{name}");
            }
        }
    }
}

fn feet(start: &Value) -> Value {
    let Some(marker) = start["box_xywh"].as_array() else {
        return Value::Null;
    };
    let [x, y, width, height] = [0, 1, 2, 3].map(|part| marker[part].as_f64().unwrap());
    json!([
        x.round() as i32 + width as i32 / 2,
        (y + height).round() as i32
    ])
}
