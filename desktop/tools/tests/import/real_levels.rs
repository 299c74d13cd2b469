//! Other people's levels, which are kept outside this repository.

use std::path::PathBuf;

use serde_json::Value;
use surefoot::Point;

use crate::fixture::{assert_says, cells};

/// The maps that do not say enough to be read, each with words from the message that stops it.
const STOPPED: [(&str, &str); 4] = [
    ("kenney-pixel-platformer/", "is marked as ground"),
    ("super-square-bros/", "not clear what the ground is"),
    ("tiled-sticker-knight/", "ground or scenery"),
    ("xsge/", "is JSON"),
];

#[test]
#[ignore = "needs the folder of real levels that SUREFOOT_LEVELS names"]
fn each_real_map_is_read_as_expected_or_stops_with_its_cause() {
    let folder =
        PathBuf::from(std::env::var_os("SUREFOOT_LEVELS").expect("SUREFOOT_LEVELS is not set"));
    let index: Value =
        serde_json::from_slice(&std::fs::read(folder.join("expected.json")).unwrap()).unwrap();
    let names = ["files", "derived"]
        .iter()
        .flat_map(|list| index[list].as_object().unwrap().keys());
    let mut read = 0;
    for name in names.filter(|name| name.ends_with(".tmx")) {
        let original = index["derived"][name]["same_as"].as_str().unwrap_or(name);
        let result = surefoot_tools::import(folder.join(name));
        if let Some((_, cause)) = STOPPED
            .iter()
            .find(|(start, _)| original.starts_with(start))
        {
            assert_says(&result.map(|_| name).unwrap_err().to_string(), &[cause]);
            continue;
        }
        let level = result.unwrap().levels.remove(0);
        let file = &index["files"][original];
        let expected = &file["levels"][0];
        let origin = [0, 1].map(|axis| expected["origin_cell"][axis].as_i64().unwrap());

        // A level reaches back to the file's origin, where the expected grid starts at the first tile.
        let found = cells(&level);
        let found = found[origin[1].max(0) as usize..]
            .iter()
            .map(|row| &row[origin[0].max(0) as usize..]);
        let grid: Vec<&str> = expected["grid"]
            .as_array()
            .unwrap()
            .iter()
            .map(|row| row.as_str().unwrap())
            .collect();
        // Where shapes miss the grid by a pixel, the expected grid leaves out the slivers.
        let agree = |(found, wanted): (char, char)| {
            found == wanted || wanted == '?' || file["exact"] == false && found == 'p'
        };
        assert_eq!(found.len(), grid.len(), "{name}");
        for (found, wanted) in found.zip(grid) {
            let same = found.len() == wanted.len() && found.chars().zip(wanted.chars()).all(agree);
            assert!(same, "{name}:\n{found}\n{wanted}");
        }

        let [x, y, width, height] =
            [0, 1, 2, 3].map(|part| expected["starts"][0]["box_xywh"][part].as_f64().unwrap());
        let feet = Point::new(
            x.round() as i32 + width as i32 / 2,
            (y + height).round() as i32,
        );
        assert_eq!(level.start, feet, "{name}");
        read += 1;
    }
    assert!(read >= 5, "only {read} maps were read");
}
