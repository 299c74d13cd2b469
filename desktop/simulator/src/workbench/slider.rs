//! The arithmetic of a slider, which stops at numbers that are pleasant to read in a file.

use surefoot::Fx;
use surefoot_kit::Tunable;

/// It has at least this many stops, unless it takes only whole numbers.
const STOPS: f64 = 100.0;

pub(super) fn to_float(value: Fx) -> f64 {
    value.to_fixed().to_num()
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Slider {
    pub(super) tunable: Tunable,
    /// What the level's files say.
    pub(super) saved: Fx,
}

impl Slider {
    pub(super) fn is_changed(&self) -> bool {
        self.tunable.value != self.saved
    }

    /// How far along a value lies, from 0 to 1.
    pub(super) fn share(&self, value: Fx) -> f64 {
        let (least, most) = self.ends();
        ((to_float(value) - least) / (most - least).max(f64::EPSILON)).clamp(0.0, 1.0)
    }

    /// The stop that lies this far along.
    pub(super) fn at(&self, share: f64) -> Fx {
        let (least, most) = self.ends();
        self.stop(((least + share * (most - least)) / self.step()).round())
    }

    /// The value some stops to the right.
    pub(super) fn moved(&self, stops: i32) -> Fx {
        let nearest = (to_float(self.tunable.value) / self.step()).round();
        self.stop(nearest + f64::from(stops))
    }

    fn stop(&self, number: f64) -> Fx {
        let (least, most) = self.ends();
        let value = (number * self.step()).clamp(least, most);
        Fx::from_bits((value * f64::from(Fx::ONE.to_bits())).round() as i32)
    }

    /// They take in a level's value that lies beyond the usual range.
    fn ends(&self) -> (f64, f64) {
        let Tunable { least, most, .. } = self.tunable;
        let ends = [least.min(self.saved), most.max(self.saved)];
        ends.map(to_float).into()
    }

    fn step(&self) -> f64 {
        let span = to_float(self.tunable.most - self.tunable.least).abs();
        let widest = (span / STOPS).max(0.0001);
        let power = 10_f64.powf(widest.log10().floor());
        let step = if widest >= 5.0 * power {
            5.0 * power
        } else {
            power
        };
        if self.tunable.is_whole { 1.0 } else { step }
    }
}
