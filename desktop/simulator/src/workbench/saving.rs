//! What the user asks to keep: replays, screenshots and tuning. Nothing here replaces earlier work.

use std::fs;
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};

use surefoot_kit::{Game, Play};
use surefoot_tools::headless::{self, PictureOptions};
use surefoot_tools::{Error, Levels, ReplayFile, save_properties};

use super::new_files::{file_name, save};
use super::{Notice, Workbench};

/// A saved replay that is being played back, to tell its user whether it repeats.
pub(super) struct ReplayCheck(JoinHandle<Notice>);

impl ReplayCheck {
    pub(super) fn is_done(&self) -> bool {
        self.0.is_finished()
    }

    pub(super) fn verdict(self) -> Notice {
        let crashed = |_| Notice::problem("The saved replay crashes the game when played back.");
        self.0.join().unwrap_or_else(crashed)
    }
}

impl<G: Game> Workbench<'_, G> {
    /// Saves the take or, if nothing has been played since a reload, the one before that.
    pub(super) fn save_replay(&mut self) -> Result<Notice, Error> {
        match self.session.take_before_reload() {
            Some((replay, level)) => self.save_earlier_take(&replay, level),
            None => self.save_this_take(),
        }
    }

    fn save_this_take(&mut self) -> Result<Notice, Error> {
        let text = self.session.replay()?;
        let [path] = save(&self.stem(""), [("replay", text.as_bytes())])?;
        let edition = self.session.edition();
        let (levels, name) = (edition.levels().clone(), edition.level().name().to_owned());
        let remark = self.session.earlier_play().unwrap_or_default();
        Ok(self.play_back(path, levels, name, remark))
    }

    fn save_earlier_take(&mut self, replay: &Path, name: String) -> Result<Notice, Error> {
        let read = |path: &Path| fs::read(path).map_err(|error| Error::in_file(path, error));
        let (text, pack) = (read(replay)?, read(&replay.with_extension("pack"))?);
        let [path, pack] = save(&self.stem(""), [("replay", &text), ("pack", &pack)])?;
        let mut levels = Levels::default();
        levels.add_file(&pack)?;
        let pack = pack.display();
        let remark = format!("It is from before the reload, so it plays on {pack}.");
        Ok(self.play_back(path, levels, name, remark))
    }

    fn play_back(&mut self, path: PathBuf, levels: Levels, name: String, remark: String) -> Notice {
        let saved = format!("Saved {}", path.display());
        let notice = Notice::news(format!("{saved}. Playing it back..."));
        let ticks = move || {
            let mut play = Play::<G>::new(levels.choose(Some(&name))?);
            headless::run(&mut play, &ReplayFile::read(&path)?).map(|()| play.tick())
        };
        let verdict = move || match ticks() {
            Ok(ticks) => {
                Notice::news(format!("{saved}: its {ticks} ticks repeat. {remark}").trim())
            }
            Err(error) => Notice::problem(format!(
                "{saved}, but it does not repeat. Does the game keep state outside its own struct? \
                 {error}"
            )),
        };
        self.checks.push(ReplayCheck(thread::spawn(verdict)));
        notice
    }

    pub(super) fn save_screenshot(&self) -> Result<Notice, Error> {
        let options = PictureOptions {
            overlay: self.has_overlay,
            ..PictureOptions::default()
        };
        let picture = headless::screenshot(&self.session.play(), options)?;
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
