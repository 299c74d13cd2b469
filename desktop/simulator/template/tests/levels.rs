//! Every level can be played.

#[test]
fn every_level_can_be_played() {
    use surefoot_kit::Game;
    for level in surefoot_kit::Pack::open(game::PACK).unwrap().levels() {
        assert!(game::World::objection(&level).is_none());
    }
}
