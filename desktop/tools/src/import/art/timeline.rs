//! Several animations in one cell, as a single animation.

use crate::import::mosaic::Numbering;

/// Animations that take more steps than this to come round together are not joined.
const MOST_STEPS: u64 = 1024;

pub(super) struct Timeline {
    /// Each different set of frames that show together: an index for each animation.
    pub moments: Vec<Vec<usize>>,
    /// A moment, and how many milliseconds it lasts.
    pub steps: Vec<(u32, u32)>,
    /// If not, only the last animation moves.
    pub is_whole: bool,
}

impl Timeline {
    /// Each animation is the lengths of its frames, none of them 0. A still picture has none.
    pub(super) fn of(animations: &[&[u32]]) -> Self {
        if let Some(period) = shared_period(animations) {
            return Self::over(period, animations, true);
        }
        let top = animations.iter().rposition(|frames| !frames.is_empty());
        let top = top.expect("still pictures share a period");
        let mut alone = vec![&[][..]; animations.len()];
        alone[top] = animations[top];
        Self::over(period(alone[top]), &alone, false)
    }

    fn over(period: u64, animations: &[&[u32]], is_whole: bool) -> Self {
        let (mut moments, mut steps) = (Numbering::default(), Vec::new());
        let mut frames = vec![0; animations.len()];
        let end_of = |lengths: &[u32], frame: usize, start: u64| {
            lengths
                .get(frame)
                .map_or(period, |&length| start + u64::from(length))
        };
        let mut ends: Vec<u64> = animations.iter().map(|all| end_of(all, 0, 0)).collect();
        let mut now = 0;
        while now < period {
            let next = ends.iter().copied().min().unwrap_or(period);
            steps.push((moments.number(frames.clone()), (next - now) as u32));
            now = next;
            for ((frame, end), lengths) in frames.iter_mut().zip(&mut ends).zip(animations) {
                if *end == now && !lengths.is_empty() {
                    *frame = (*frame + 1) % lengths.len();
                    *end = end_of(lengths, *frame, now);
                }
            }
        }
        Self {
            moments: moments.values,
            steps,
            is_whole,
        }
    }

    /// The most tile numbers that it takes: one for each moment, and one for itself if it moves.
    pub(super) fn tiles(&self) -> usize {
        self.moments.len() + usize::from(self.moments.len() > 1)
    }
}

fn period(lengths: &[u32]) -> u64 {
    lengths.iter().copied().map(u64::from).sum()
}

/// The milliseconds after which all come round together, if that is soon enough.
fn shared_period(animations: &[&[u32]]) -> Option<u64> {
    let mut moving = animations.iter().filter(|frames| !frames.is_empty());
    let shared = moving.clone().try_fold(1, |shared: u64, frames| {
        let own = period(frames);
        (shared / common_factor(shared, own)).checked_mul(own)
    })?;
    let is_soon = |frames: &&[u32]| {
        let loops = shared / period(frames);
        loops == 1 || loops <= MOST_STEPS / frames.len() as u64
    };
    moving.all(is_soon).then_some(shared)
}

pub(super) fn common_factor(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { common_factor(b, a % b) }
}
