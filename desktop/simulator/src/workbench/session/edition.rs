//! A level as it was at one reading of its files.

use self_cell::self_cell;
use surefoot_kit::{Game, Level};
use surefoot_tools::{Error, Levels, Severity};

self_cell!(
    pub(crate) struct Edition {
        owner: Levels,
        #[covariant]
        dependent: Level,
    }
);

impl Edition {
    /// The level of this name, or the first, if the game can play it.
    pub(crate) fn of<G: Game>(levels: Levels, name: Option<&str>) -> Result<Self, Error> {
        Self::try_new(levels, |levels| levels.choose_for::<G>(name))
    }

    pub(crate) fn level(&self) -> Level<'_> {
        *self.borrow_dependent()
    }

    pub(crate) fn levels(&self) -> &Levels {
        self.borrow_owner()
    }

    /// A room of a world goes by the world's rules.
    pub(crate) fn name_in_rules(&self) -> &str {
        let name = self.level().name();
        let has_room = |world: &Level<'_>| world.entrances().any(|room| room.name() == name);
        let world = self.levels().all().into_iter().find(has_room);
        world.map_or(name, |world| world.name())
    }

    /// The pack that holds it.
    pub(crate) fn pack(&self) -> &[u8] {
        let pack = self.levels().pack_of(self.level().name());
        pack.expect("the level was chosen from these")
    }

    /// The warnings that `before` did not have.
    pub(crate) fn new_warnings(&self, before: &Self) -> impl Iterator<Item = &str> {
        let is_new = |warning: &&str| before.warnings().all(|old| old != *warning);
        self.warnings().filter(is_new)
    }

    fn warnings(&self) -> impl Iterator<Item = &str> {
        let findings = self.levels().findings.iter();
        let warnings = findings.filter(|finding| finding.severity == Severity::Warning);
        warnings.map(|finding| finding.message.as_str())
    }
}
