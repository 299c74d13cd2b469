//! Searches each level for buttons that win it.

#[test]
fn every_level_can_be_won() {
    surefoot_tools::prove::assert_winnable::<game::World>(game::PACK);
}
