//! `Fx` at every magnitude, and at its ends.

use core::fmt::Write;

use surefoot::Fx;

use crate::log::Log;
use crate::random::Random;

pub(super) fn round(random: &mut Random, log: &mut Log<'_>) {
    let [a, b, c] = [(); 3].map(|()| Fx::from_bits(random.extreme()));
    log.observe([
        a + b,
        a - b,
        a * b,
        -a,
        a.abs(),
        a.fract(),
        a.approach(b, c),
    ]);
    log.observe([Fx::from_int(random.extreme()), Fx::from_fixed(a.to_fixed())]);
    log.observe([a.trunc(), a.signum(), a.cmp(&b) as i32]);

    let mut text = heapless::String::<32>::new();
    write!(text, "{a}").unwrap();
    log.observe(text.as_str());
    // More digits make a fraction that must be rounded, or a whole number that may not fit.
    write!(text, "{}", random.range(0..=999_999)).unwrap();
    let parsed = text.parse::<Fx>().ok();
    log.observe(parsed);
    log.end_tick();

    let inside = a.abs() < Fx::MAX && b.abs() < Fx::MAX;
    log.event("a sum that saturates", inside && (a + b).abs() == Fx::MAX);
    log.event(
        "a product that saturates upward",
        inside && a * b == Fx::MAX,
    );
    log.event(
        "a product that saturates downward",
        inside && a * b == Fx::MIN,
    );
    log.event(
        "a negative product that vanishes",
        a.signum() * b.signum() < 0 && a * b == Fx::ZERO,
    );
    log.event("text that does not fit", parsed.is_none());
}
