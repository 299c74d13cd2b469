//! What the user asks to keep: replays, screenshots and tuning. Nothing here replaces earlier work.

use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};

use surefoot_kit::{Game, Play};
use surefoot_tools::{Error, ReplayFile, headless, save_properties};

use super::session::{file_name, save};
use super::{Notice, Workbench};

/// A saved replay that is being played back, to tell its user whether it repeats.
pub(super) struct Check(JoinHandle<Notice>);

impl Check {
    pub(super) fn is_done(&self) -> bool {
        self.0.is_finished()
    }

    pub(super) fn verdict(self) -> Notice {
        let crashed = |_| Notice::problem("The saved replay crashes the game when played back.");
        self.0.join().unwrap_or_else(crashed)
    }
}

impl<G: Game> Workbench<'_, G> {
    pub(super) fn save_replay(&mut self) -> Result<Notice, Error> {
        let text = self.session.replay()?;
        let [path] = save(&self.stem(""), [("replay", text.as_bytes())])?;
        let saved = format!("Saved {}", path.display());
        let earlier = self.session.earlier_play();
        let earlier = earlier.map_or(String::new(), |it| format!(" {it}"));
        let notice = Notice::news(format!("{saved}. Playing it back..."));

        let edition = self.session.edition();
        let (levels, name) = (edition.levels().clone(), edition.level().name().to_owned());
        let play_back = move |path: &Path| {
            let mut play = Play::<G>::new(levels.choose(Some(&name))?);
            headless::run(&mut play, &ReplayFile::read(path)?, None).map(|()| play.tick())
        };
        let check = thread::spawn(move || match play_back(&path) {
            Ok(ticks) => Notice::news(format!("{saved}: its {ticks} ticks repeat.{earlier}")),
            Err(error) => Notice::problem(format!(
                "{saved}, but it does not repeat. Does the game keep state outside its own struct? \
                 {error}{earlier}"
            )),
        });
        self.checks.push(Check(check));
        Ok(notice)
    }

    pub(super) fn save_screenshot(&self) -> Result<Notice, Error> {
        let picture = match self.has_overlay {
            true => headless::screenshot_with_overlay(&self.session.play())?,
            false => headless::screenshot(&self.session.play())?,
        };
        let [path] = save(&self.stem(""), [("png", &picture)])?;
        Ok(Notice::news(format!("Saved {}", path.display())))
    }

    /// Writes the changed sliders to the level's rules, from which they come back by a reload.
    pub(super) fn keep_tuning(&mut self) -> Result<Notice, Error> {
        let changed = self.sliders().into_iter().filter(|it| it.is_changed());
        let values: Vec<_> = changed
            .map(|it| (it.tunable.name, it.tunable.value))
            .collect();
        if values.is_empty() {
            return Ok(Notice::news("No value has been changed."));
        }
        let edition = self.session.edition();
        let level = edition.name_in_rules();
        let (path, advice) = match edition.levels().rules_file(level) {
            Some(path) => (path.to_owned(), ""),
            None => {
                let [path] = save(&self.stem("-tuning"), [("toml", &[])])?;
                let advice =
                    " This level is packed, so add that to the surefoot.toml of its source.";
                (path, advice)
            }
        };
        save_properties(&path, Some(level), &values)?;
        self.has_just_kept = true;
        let names: Vec<_> = values.iter().map(|&(name, _)| name).collect();
        let (names, path) = (names.join(", "), path.display());
        Ok(Notice::news(format!(
            "Kept {names} in {path}.{advice} Replays from before the tuning need the old values."
        )))
    }

    fn stem(&self, suffix: &str) -> PathBuf {
        let level = file_name(self.session.edition().level().name());
        self.folder.join(level + suffix)
    }
}
