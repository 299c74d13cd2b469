//! Times the importer: on generated maps, or on the files that are named after `--`.

use std::fs;
use std::path::Path;
use std::time::Instant;

fn main() {
    let files: Vec<String> = std::env::args()
        .skip(1)
        .filter(|argument| argument != "--bench")
        .collect();
    for file in &files {
        time(file, file.as_ref());
    }
    if files.is_empty() {
        let folder = tempfile::tempdir().unwrap();
        let colour = |x: u32, y: u32| image::Rgba([x as u8, y as u8, (x ^ y) as u8, 255]);
        image::RgbaImage::from_fn(128, 128, colour)
            .save(folder.path().join("sheet.png"))
            .unwrap();
        for (columns, rows) in [(200, 50), (2000, 50), (2000, 500)] {
            let path = folder.path().join("map.tmx");
            fs::write(&path, map(columns, rows)).unwrap();
            time(&format!("{columns} x {rows}, three full layers"), &path);
        }
    }
}

fn time(name: &str, path: &Path) {
    let start = Instant::now();
    let outcome = surefoot_tools::import(path).map_or("stopped", |_| "read");
    let milliseconds = start.elapsed().as_secs_f64() * 1000.0;
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))
        .unwrap_or("unknown");
    println!(
        "{name}: {outcome} in {milliseconds:.1} ms, peak memory so far {}",
        peak.trim()
    );
}

/// A map whose layers hold 64 tiles at random, which is as varied as a map can be.
fn map(columns: u32, rows: u32) -> String {
    let mut random = fastrand::Rng::with_seed(1);
    let layers = ["background", "solid", "decoration"].map(|name| {
        let mut cells = String::new();
        for _ in 0..columns * rows {
            cells += &format!("{},", random.u32(1..=64));
        }
        format!(r#"<layer name="{name}" width="{columns}" height="{rows}"><data encoding="csv">{cells}</data></layer>"#)
    });
    format!(
        r#"<map width="{columns}" height="{rows}" tilewidth="16" tileheight="16">
           <tileset firstgid="1" tilewidth="16" tileheight="16" tilecount="64" columns="8"><image source="sheet.png"/></tileset>
           {}<objectgroup><object type="start"/></objectgroup></map>"#,
        layers.concat()
    )
}
