//! A run's times as bars, in colours that show on a light page and on a dark one.

use crate::results::Timing;

const WIDTH: usize = 760;
const LINE: usize = 16;
const LONGEST_BAR: f64 = 170.0;
const INK: &str = "#737d88";
const SUREFOOT: &str = "#2f81f7";

/// Races with peers on the left, and the series that are Surefoot's alone on the right. Each group's
/// bars are to its own scale, from zero.
pub fn svg(timings: &[Timing]) -> String {
    let races = timings.chunk_by(|one, other| one.scene == other.scene);
    let races = races.filter(|race| race.len() > 1);
    let races = races.map(|race| (&*race[0].scene, race));
    let series = timings.chunk_by(|one, other| split(one).0 == split(other).0);
    let series = series.filter(|series| series.iter().all(|timing| timing.faults.is_none()));
    let series = series.filter(|series| series.len() > 1);
    let series = series.map(|series| (split(&series[0]).0, series));

    let (left, left_end) = column(0, "Nanoseconds a body-step", races, |timing| timing.engine);
    let (right, right_end) = column(
        WIDTH / 2,
        "Surefoot, as the scene grows",
        series,
        |timing| split(timing).1,
    );
    let height = left_end.max(right_end);
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" viewBox="0 0 {WIDTH} {height}" font-family="sans-serif" font-size="12" fill="{INK}" stroke="none">
<title>Nanoseconds a body-step: shorter bars are faster</title>
{left}{right}</svg>
"#
    )
}

/// A step's series, and its size.
fn split(timing: &Timing) -> (&str, &str) {
    timing.scene.split_once('-').unwrap_or_default()
}

/// Gives the elements, and the height that they take.
fn column<'a>(
    left: usize,
    title: &str,
    groups: impl Iterator<Item = (&'a str, &'a [Timing])>,
    label: fn(&Timing) -> &str,
) -> (String, usize) {
    let text = |x: usize, y: usize, style: &str, words: &str| {
        format!("<text x=\"{x}\" y=\"{y}\"{style}>{words}</text>\n")
    };
    let (mut y, axis) = (LINE, left + 150);
    let mut elements = text(left + 4, y, r#" font-size="14" font-weight="bold""#, title);
    for (name, timings) in groups {
        y += LINE * 3 / 2;
        elements += &text(left + 4, y, r#" font-weight="bold""#, name);
        let slowest = timings.iter().map(|timing| timing.ns).fold(0.0, f64::max);
        for timing in timings {
            y += LINE;
            let length = (timing.ns / slowest * LONGEST_BAR).ceil() as usize;
            let colour = if timing.is_surefoots() { SUREFOOT } else { INK };
            elements += &text(axis - 6, y, r#" text-anchor="end""#, label(timing));
            elements += &format!(
                "<rect x=\"{axis}\" y=\"{}\" width=\"{length}\" height=\"11\" fill=\"{colour}\"/>\n",
                y - 10
            );
            elements += &text(axis + length + 6, y, "", &format!("{:.1}", timing.ns));
        }
    }
    (elements, y + LINE / 2)
}
