//! Times the importer: on generated maps, or on the files that are named after `--`.
//!
//! Each file is imported by a process of its own, so that the peak memory is that file's.

use std::fmt::Write;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use base64::prelude::{BASE64_STANDARD, Engine};

const LAYERS: [&str; 3] = ["background", "solid", "decoration"];
/// The second is the one to compare. The others are a tenth of it, and ten times it.
const SIZES: [[u32; 2]; 3] = [[2000, 50], [2000, 500], [5000, 2000]];

type Format = (&'static str, fn([u32; 2]) -> String);

const FORMATS: [Format; 5] = [
    ("XML, CSV", |size| xml(size, "csv", csv)),
    ("XML, base64", |size| xml(size, "base64", base64)),
    ("JSON, arrays", |size| {
        json(size, "csv", |cells| format!("[{}]", csv(cells)))
    }),
    ("JSON, base64", |size| {
        json(size, "base64", |cells| format!("{:?}", base64(cells)))
    }),
    ("LDtk", ldtk),
];

fn main() {
    let arguments: Vec<String> = std::env::args()
        .skip(1)
        .filter(|it| it != "--bench")
        .collect();
    match &arguments[..] {
        [flag, file] if flag == "--alone" => time(file.as_ref()),
        [] => generated(),
        files => files
            .iter()
            .for_each(|file| time_apart(file, file.as_ref())),
    }
}

fn generated() {
    let folder = tempfile::tempdir().unwrap();
    let colour = |x: u32, y: u32| image::Rgba([x as u8, y as u8, (x ^ y) as u8, 255]);
    let sheet = image::RgbaImage::from_fn(128, 128, colour);
    sheet.save(folder.path().join("sheet.png")).unwrap();
    let path = folder.path().join("map");
    for (format, write) in FORMATS {
        // LDtk spends some 50 bytes on a tile, so its largest would pass the limit for a file.
        let sizes = if format == "LDtk" {
            &SIZES[..2]
        } else {
            &SIZES
        };
        for &size @ [columns, rows] in sizes {
            fs::write(&path, write(size)).unwrap();
            time_apart(&format!("{format}, {columns} x {rows}"), &path);
        }
    }
}

fn time_apart(name: &str, path: &Path) {
    let mut command = Command::new(std::env::current_exe().unwrap());
    let output = command.arg("--alone").arg(path).output().unwrap();
    assert!(output.status.success(), "{name}: {output:?}");
    print!("{name}: {}", String::from_utf8_lossy(&output.stdout));
}

fn time(path: &Path) {
    let start = Instant::now();
    let outcome = surefoot_tools::import(path).map_or("stopped", |_| "read");
    print!(
        "{outcome} in {:.0} ms",
        start.elapsed().as_secs_f64() * 1000.0
    );
    // Only Linux has these.
    let figure = |file: &str, label: &str| {
        let text = fs::read_to_string(file).ok()?;
        let line = text.lines().find_map(|line| line.strip_prefix(label))?;
        line.split_whitespace().next()?.parse::<u64>().ok()
    };
    if let Some(nanoseconds) = figure("/proc/self/schedstat", "") {
        print!(", {} ms of processor time", nanoseconds / 1_000_000);
    }
    if let Some(kibibytes) = figure("/proc/self/status", "VmHWM:") {
        print!(", {} MB at the peak", kibibytes * 1024 / 1_000_000);
    }
    println!();
}

/// Each layer holds 64 tiles at random, which is as varied as a map can be.
fn layers([columns, rows]: [u32; 2]) -> [(&'static str, Vec<u32>); 3] {
    let mut random = fastrand::Rng::with_seed(1);
    LAYERS.map(|name| {
        (
            name,
            (0..columns * rows).map(|_| random.u32(1..=64)).collect(),
        )
    })
}

fn list<T>(
    items: impl IntoIterator<Item = T>,
    write: impl Fn(&mut String, T) -> std::fmt::Result,
) -> String {
    let mut text = String::new();
    for item in items {
        write(&mut text, item).unwrap();
        text.push(',');
    }
    text.pop();
    text
}

fn csv(cells: &[u32]) -> String {
    list(cells, |text, cell| write!(text, "{cell}"))
}

fn base64(cells: &[u32]) -> String {
    BASE64_STANDARD.encode(Vec::from_iter(
        cells.iter().flat_map(|cell| cell.to_le_bytes()),
    ))
}

fn xml(size @ [columns, rows]: [u32; 2], encoding: &str, encode: fn(&[u32]) -> String) -> String {
    let layers = layers(size).map(|(name, cells)| {
        format!(
            r#"<layer name="{name}" width="{columns}" height="{rows}">
               <data encoding="{encoding}">{}</data></layer>"#,
            encode(&cells)
        )
    });
    format!(
        r#"<map width="{columns}" height="{rows}" tilewidth="16" tileheight="16">
           <tileset firstgid="1" tilewidth="16" tileheight="16"><image source="sheet.png"/></tileset>
           {}<objectgroup><object type="start"/></objectgroup></map>"#,
        layers.concat()
    )
}

fn json(size @ [columns, rows]: [u32; 2], encoding: &str, encode: fn(&[u32]) -> String) -> String {
    let layers = layers(size).map(|(name, cells)| {
        format!(
            r#"{{"type": "tilelayer", "name": "{name}", "width": {columns}, "height": {rows},
                 "encoding": "{encoding}", "data": {}}},"#,
            encode(&cells)
        )
    });
    format!(
        r#"{{"width": {columns}, "height": {rows}, "tilewidth": 16, "tileheight": 16,
             "tilesets": [{{"firstgid": 1, "tilewidth": 16, "tileheight": 16, "image": "sheet.png"}}],
             "layers": [{}{{"type": "objectgroup", "objects": [{{"type": "start"}}]}}]}}"#,
        layers.concat()
    )
}

/// The ground is an IntGrid, and the other two layers are tiles.
fn ldtk(size @ [columns, rows]: [u32; 2]) -> String {
    let tile = |text: &mut String, (index, cell): (u32, u32)| {
        let [x, y, id] = [index % columns * 16, index / columns * 16, cell - 1];
        let [left, top] = [id % 8 * 16, id / 8 * 16];
        write!(
            text,
            r#"{{"px":[{x},{y}],"src":[{left},{top}],"f":0,"t":{id},"d":[{index}],"a":1}}"#
        )
    };
    let layers = layers(size).map(|(name, cells)| {
        let content = match name {
            "solid" => format!(r#""__type": "IntGrid", "intGridCsv": [{}]"#, csv(&cells)),
            _ => format!(
                r#""__type": "Tiles", "gridTiles": [{}]"#,
                list((0..).zip(cells), tile)
            ),
        };
        format!(
            r#"{{"__identifier": "{name}", "__cWid": {columns}, "__cHei": {rows}, "__gridSize": 16,
                 "__tilesetDefUid": 1, {content}}},"#
        )
    });
    format!(
        r#"{{"defs": {{"tilesets": [{{"uid": 1, "identifier": "sheet", "relPath": "sheet.png",
                                     "pxWid": 128, "tileGridSize": 16}}]}},
             "levels": [{{"identifier": "map", "pxWid": {}, "pxHei": {}, "layerInstances": [{}
               {{"__identifier": "things", "__type": "Entities", "__cWid": 1, "__cHei": 1, "__gridSize": 16,
                 "entityInstances": [{{"__identifier": "start", "px": [0, 0]}}]}}]}}]}}"#,
        columns * 16,
        rows * 16,
        layers.concat()
    )
}
