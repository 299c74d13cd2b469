//! The two resolvers' body.

use surefoot_benchmarks::engines::Pose;
use surefoot_benchmarks::scene::{BODY, GRAVITY, JUMP, MAX_FALL, Scene};

/// Its place is its top left corner.
#[derive(Clone, Copy)]
pub struct Walker {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
    pub speed: f32,
    pub fall: f32,
    pub is_grounded: bool,
}

impl Walker {
    pub fn all(scene: &Scene) -> Vec<Self> {
        let walkers = scene.starts.iter().map(|&(corner, speed)| Self {
            x: corner.x as f32,
            y: corner.y as f32,
            width: BODY.width.into(),
            height: BODY.height.into(),
            speed,
            fall: 0.0,
            is_grounded: false,
        });
        walkers.collect()
    }

    #[inline]
    pub fn jump_or_fall(&mut self, jumps: bool) {
        let fall = self.fall + GRAVITY;
        self.fall = match jumps && self.is_grounded {
            true => JUMP,
            // Quicker than `min`, which must allow for NaN.
            false if fall < MAX_FALL => fall,
            false => MAX_FALL,
        };
    }

    pub fn pose(&self) -> Pose {
        Pose::near(self.x, self.y, self.is_grounded)
    }
}
