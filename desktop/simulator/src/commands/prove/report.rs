//! A proof, for a person and for a program.

use std::path::PathBuf;

use serde_json::{Value, json};
use surefoot::Rect;
use surefoot_tools::prove::{Argument, Limit, Proof, Verdict};

use super::files::Written;

pub(super) fn text(name: &str, proof: &Proof, written: &Written, seconds: f64) -> String {
    let mut lines = vec![format!("{name}: {}", proof.verdict)];
    if let Some(path) = &written.route {
        lines.push(format!("replay: {}", path.display()));
    }
    if let (Some(closest), Some(path)) = (&proof.closest, &written.closest) {
        lines.push(format!("{closest}; replay: {}", path.display()));
    }
    if let Some(survey) = &proof.survey {
        for (index, trap) in survey.traps.iter().enumerate() {
            lines.push(match written.traps.get(index) {
                Some(path) => format!("{trap}; replay: {}", path.display()),
                None => trap.to_string(),
            });
        }
        lines.push(survey.to_string());
        if !survey.is_settled && written.route.is_some() && written.png.is_none() {
            lines.push("with --png it looks for longer, and shows where it went".into());
        }
    }
    if let Some(path) = &written.png {
        lines.push(format!("picture: {}", path.display()));
    }
    lines.push(format!("played {} ticks in {seconds:.2} s", proof.ticks));
    lines.join("\n  ")
}

pub(super) fn json(name: &str, proof: &Proof, written: &Written, seconds: f64) -> Value {
    let path = |path: Option<&PathBuf>| json!(path.map(|path| path.to_string_lossy()));
    let (verdict, reason) = match proof.verdict {
        Verdict::Route(_) => ("route", None),
        Verdict::Impossible(Argument::Fill) => ("impossible", Some("fill")),
        Verdict::Impossible(Argument::Exhaustion { .. }) => ("impossible", Some("exhaustion")),
        Verdict::NotFound(Limit::Memory) => ("not_found", Some("memory")),
        Verdict::NotFound(Limit::Time | Limit::Ticks) => ("not_found", Some("time")),
    };
    let route = match &proof.verdict {
        Verdict::Route(route) => json!({
            "ticks": route.inputs.ticks(),
            "changes": route.inputs.changes(),
            "hold": route.hold,
            "deaths": route.deaths,
            "replay": path(written.route.as_ref()),
        }),
        _ => Value::Null,
    };
    json!({
        "name": name,
        "verdict": verdict,
        "reason": reason,
        "message": proof.verdict.to_string(),
        "route": route,
        "closest": proof.closest.as_ref().map(|closest| json!({
            "gap": closest.gap,
            "player": rect(closest.player),
            "tick": closest.inputs.ticks(),
            "replay": path(written.closest.as_ref()),
        })),
        "survey": proof.survey.as_ref().map(|survey| json!({
            "settled": survey.is_settled,
            "places": survey.places.len(),
            "missed_coins": Vec::from_iter(survey.missed_coins.iter().copied().map(rect)),
            "traps": Vec::from_iter(survey.traps.iter().enumerate().map(|(index, trap)| json!({
                "player": rect(trap.player),
                "area": rect(trap.area),
                "replay": path(written.traps.get(index)),
            }))),
        })),
        "png": path(written.png.as_ref()),
        "ticks_played": proof.ticks,
        "seconds": (seconds * 1000.0).round() / 1000.0,
    })
}

fn rect(rect: Rect) -> [i32; 4] {
    [rect.left, rect.top, rect.width(), rect.height()]
}
