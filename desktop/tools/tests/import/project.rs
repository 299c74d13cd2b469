//! Writes LDtk projects.

use serde_json::{Value, json};

/// The IntGrid values, by the characters that draw them.
const VALUES: &str = ".#H-";

/// A project with 8 px cells. Its layers are 1 "Collisions", 2 "Tiles", 3 "Entities" and 4 "Auto".
pub(crate) fn project(layout: &str, levels: &[Value]) -> Value {
    let values = json!([
        {"value": 2, "identifier": "ladder", "color": "#00FF00", "groupUid": 0},
        {"value": 1, "identifier": "dirt", "color": "#804020", "groupUid": 0},
        {"value": 3, "identifier": null, "color": "#0000FF", "groupUid": 7},
    ]);
    json!({
        "jsonVersion": "1.5.3", "worldLayout": layout, "defaultGridSize": 16, "worlds": [],
        "defs": {
            "layers": [
                {"uid": 3, "identifier": "Entities", "type": "Entities", "gridSize": 8},
                {"uid": 2, "identifier": "Tiles", "type": "Tiles", "gridSize": 8},
                {"uid": 1, "identifier": "Collisions", "type": "IntGrid", "gridSize": 8,
                 "intGridValues": values, "intGridValuesGroups": [{"uid": 7, "identifier": "one_way"}]},
                {"uid": 4, "identifier": "Auto", "type": "AutoLayer", "gridSize": 8, "autoSourceLayerDefUid": 1},
            ],
            "entities": [{"uid": 5, "width": 4, "height": 6, "pivotX": 0.5, "pivotY": 1}],
            "tilesets": [{"uid": 9, "identifier": "Rock", "relPath": "rock.png", "pxWid": 16, "tileGridSize": 8}],
        },
        "levels": levels,
    })
}

/// A level whose IntGrid is drawn in `rows`, parted by `/`. A `P` is the player.
pub(crate) fn room(name: &str, [x, y]: [i32; 2], rows: &str) -> Value {
    let size = [
        rows.split('/').next().unwrap().len(),
        rows.split('/').count(),
    ];
    let cells = rows.replace('/', "");
    let values: Vec<usize> = cells.chars().map(|c| VALUES.find(c).unwrap_or(0)).collect();
    let player = cells
        .find('P')
        .map(|index| entity("Player", [index % size[0] * 8 + 4, index / size[0] * 8 + 8]));
    let layer = |uid: u32, name: &str, kind: &str| {
        json!({"__identifier": name, "__type": kind, "layerDefUid": uid, "__cWid": size[0],
               "__cHei": size[1], "__gridSize": 8, "__tilesetDefUid": 9})
    };
    let mut layers = [
        layer(3, "Entities", "Entities"),
        layer(2, "Tiles", "Tiles"),
        layer(1, "Collisions", "IntGrid"),
        layer(4, "Auto", "AutoLayer"),
    ];
    layers[0]["entityInstances"] = Vec::from_iter(player).into();
    layers[2]["intGridCsv"] = values.into();
    json!({"identifier": name, "worldX": x, "worldY": y, "pxWid": size[0] * 8, "pxHei": size[1] * 8,
           "__bgColor": "#101010", "layerInstances": layers})
}

/// An entity of 4 x 6 px whose pivot is at its feet.
pub(crate) fn entity(name: &str, [x, y]: [usize; 2]) -> Value {
    json!({"__identifier": name, "defUid": 5, "px": [x, y], "__grid": [x / 8, (y - 1) / 8]})
}

pub(crate) fn field(name: &str, value: impl Into<Value>) -> Value {
    json!({"__identifier": name, "__value": value.into()})
}

/// The layer of this name in a project's first level.
pub(crate) fn layer_of<'a>(project: &'a mut Value, name: &str) -> &'a mut Value {
    let layers = project["levels"][0]["layerInstances"]
        .as_array_mut()
        .unwrap();
    layers
        .iter_mut()
        .find(|it| it["__identifier"] == name)
        .unwrap()
}

pub(crate) fn text(project: &Value) -> String {
    format!("{project:#}")
}
