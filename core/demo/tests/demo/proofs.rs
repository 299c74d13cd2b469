//! The prover, on this game.

use surefoot_demo::{Demo, PACK};
use surefoot_tools::prove::assert_winnable;

#[test]
fn the_prover_finds_a_route_through_every_level() {
    assert_winnable::<Demo>(PACK);
}
