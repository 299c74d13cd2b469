//! Times a frame of the workbench, and weighs a long play: `cargo bench -p surefoot-desktop`.

use std::time::{Duration, Instant};

use surefoot_demo::{Demo, PACK};
use surefoot_desktop::workbench::{Canvas, Destination, Key, Workbench};
use surefoot_kit::Pack;
use surefoot_tools::{Error, Levels};
use tempfile::TempDir;

const TICK: Duration = Duration::from_nanos(16_666_667);
/// Few enough that rewinding does not reach the start of a minute's play.
const FRAMES: u32 = 300;
const TICKS_IN_A_MINUTE: u32 = 3600;

fn main() -> Result<(), Error> {
    let folder = TempDir::new().map_err(Error::new)?;
    let open = |level| {
        let levels = Levels::built_in(Pack::open(PACK).map_err(Error::new)?);
        let recording = Destination::Archive(folder.path().to_owned());
        Workbench::<Demo>::open(
            levels,
            Some(level),
            None,
            recording,
            folder.path().to_owned(),
        )
    };

    println!("A frame (a tick, its recording and the whole picture), median and 99th percentile:");
    for level in ["meadow", "swarm"] {
        for (case, keys) in [
            ("inspector", &[][..]),
            ("inspector and overlay", &[Key::Tab]),
            ("inspector at 1x", &[Key::Minus; 9]),
            ("tuning", &[Key::T]),
            ("rewinding", &[Key::Backspace]),
        ] {
            let mut bench = open(level)?;
            wander(&mut bench, 0..TICKS_IN_A_MINUTE)?;
            keys.iter().try_for_each(|&key| bench.key(key, true))?;
            let [median, slow] = time_frames(&mut bench)?.map(|time| time.as_secs_f64() * 1e3);
            println!("  {level:7}{case:23}{median:.2} ms  {slow:.2} ms");
        }
    }

    println!("The most memory that this process has held, playing swarm:");
    let (mut bench, mut played) = (open("swarm")?, 0);
    for minutes in [10, 30, 60] {
        wander(&mut bench, played..minutes * TICKS_IN_A_MINUTE)?;
        played = minutes * TICKS_IN_A_MINUTE;
        let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
        let (peak, reach) = (peak.map_or("unknown", str::trim), bench.reach());
        let reach = reach / u64::from(TICKS_IN_A_MINUTE);
        println!("  after {minutes:3} minutes  {peak}, and {reach} minutes to rewind");
    }
    Ok(())
}

/// Runs to and fro near the start, jumping.
fn wander(bench: &mut Workbench<'_, Demo>, ticks: std::ops::Range<u32>) -> Result<(), Error> {
    for tick in ticks {
        bench.key(Key::Right, tick % 200 < 100)?;
        bench.key(Key::Left, tick % 200 >= 100)?;
        bench.key(Key::Space, tick % 90 < 20)?;
        bench.advance(TICK)?;
    }
    Ok(())
}

fn time_frames(bench: &mut Workbench<'_, Demo>) -> Result<[Duration; 2], Error> {
    let (mut canvas, mut times) = (Canvas::default(), Vec::new());
    for frame in 0..FRAMES {
        let start = Instant::now();
        wander(bench, frame..frame + 1)?;
        bench.draw(&mut canvas, Workbench::<Demo>::first_size());
        times.push(start.elapsed());
    }
    times.sort();
    Ok([50, 99].map(|percent| times[times.len() * percent / 100]))
}
