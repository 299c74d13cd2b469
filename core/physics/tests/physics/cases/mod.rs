//! Faults that other engines shipped, each reduced to a small scene.

mod fit;
mod ledges;
mod lifts;
mod range;
mod seams;
mod slopes;
