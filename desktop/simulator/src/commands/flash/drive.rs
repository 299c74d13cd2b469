//! Finding the drive that an RP2040's boot ROM shows, and copying a UF2 file to it.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fmt, thread};

use surefoot_tools::Error;
use surefoot_tools::flash::{BLOCK_LENGTH, Board};
use sysinfo::{DiskRefreshKind, Disks};

const INFO: &str = "INFO_UF2.TXT";
/// The RP2040's board id, and its drive's label.
const RP2040: &str = "RPI-RP2";
/// Names folders that hold drives, to look in instead of asking the system.
const MOUNTS: &str = "SUREFOOT_MOUNTS";
/// Where Linux lists the drives that are plugged in, whether mounted or not.
const LABELS: &str = "/dev/disk/by-label";

/// The drive of a UF2 boot loader.
pub(super) struct Drive {
    path: PathBuf,
    board_id: String,
}

impl Drive {
    /// The drive that is `named`, or else that of the only RP2040.
    pub(super) fn find(named: Option<&Path>, board: Board) -> Result<Self, Error> {
        if let Some(path) = named {
            let cause = format!("there is no {INFO} here; {}", how_to_connect(board));
            let drive = Self::at(path.to_owned()).ok_or(Error::in_file(path, cause))?;
            return Self::only_rp2040(vec![drive], None, board);
        }
        let (mounts, labels) = match env::var_os(MOUNTS) {
            Some(roots) => (
                env::split_paths(&roots).flat_map(folders_in).collect(),
                None,
            ),
            None => (system_mounts(), Some(Path::new(LABELS))),
        };
        let drives = mounts.into_iter().filter_map(Self::at).collect();
        Self::only_rp2040(drives, labels, board)
    }

    fn at(path: PathBuf) -> Option<Self> {
        let info = fs::read(path.join(INFO)).ok()?;
        let info = String::from_utf8_lossy(&info);
        let id = info.lines().find_map(|line| line.strip_prefix("Board-ID:"));
        let board_id = id.unwrap_or_default().trim().to_owned();
        Some(Self { path, board_id })
    }

    fn only_rp2040(drives: Vec<Self>, labels: Option<&Path>, board: Board) -> Result<Self, Error> {
        let (mut ours, others): (Vec<_>, Vec<_>) =
            drives.into_iter().partition(|it| it.board_id == RP2040);
        if ours.len() > 1 {
            let paths: Vec<_> = ours.iter().map(Self::to_string).collect();
            return Err(Error::new(format_args!(
                "{} boards are plugged in ({}); unplug the others, or choose with `--drive`",
                paths.len(),
                paths.join(", ")
            )));
        }
        let device = labels.map(|labels| labels.join(RP2040));
        match (ours.pop(), device.filter(|it| it.exists()), others.first()) {
            (Some(drive), ..) => Ok(drive),
            (_, Some(device), _) => Err(Error::new(format_args!(
                "the board is plugged in, but its drive is not mounted; \
                 open it in a file manager, or run `udisksctl mount -b {}`",
                device.display()
            ))),
            (.., Some(other)) => Err(Error::new(format_args!(
                "the board at {other} calls itself {:?}, and the firmware runs only on an RP2040, \
                 not on an RP2350 (Pico 2) or any other chip; {}",
                other.board_id,
                how_to_connect(board)
            ))),
            _ => Err(Error::new(format_args!(
                "no board was found; {}, or write a file with `--out`",
                how_to_connect(board)
            ))),
        }
    }

    /// Copies `uf2`, on which the board restarts.
    pub(super) fn copy(&self, uf2: &[u8]) -> Result<(), Error> {
        let copied = File::create(self.path.join("surefoot.uf2")).and_then(|mut file| {
            let write = |bytes: &[u8]| file.write_all(bytes).and_then(|()| file.sync_all());
            send(uf2, write, || self.vanishes())
        });
        copied.map_err(|error| {
            let cause = format!("the copy failed: {error}; connect the board again and retry");
            Error::in_file(&self.path, cause)
        })
    }

    /// The system takes a moment to notice that a drive has gone.
    fn vanishes(&self) -> bool {
        (0..30).any(|_| {
            thread::sleep(Duration::from_millis(100));
            !self.path.join(INFO).exists()
        })
    }
}

impl fmt::Display for Drive {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.path.display().fmt(f)
    }
}

/// A board restarts as soon as it has every block, which can fail the write of the last. That one
/// goes alone, so that a cable pulled out earlier is not taken for success.
fn send(
    uf2: &[u8],
    mut write: impl FnMut(&[u8]) -> io::Result<()>,
    vanishes: impl FnOnce() -> bool,
) -> io::Result<()> {
    let (most, last) = uf2.split_at(uf2.len() - BLOCK_LENGTH);
    write(most)?;
    write(last).or_else(|error| vanishes().then_some(()).ok_or(error))
}

/// The mount points of Linux and macOS, and the drive letters of Windows.
fn system_mounts() -> BTreeSet<PathBuf> {
    let disks = Disks::new_with_refreshed_list_specifics(DiskRefreshKind::nothing());
    disks.iter().map(|disk| disk.mount_point().into()).collect()
}

fn folders_in(root: PathBuf) -> impl Iterator<Item = PathBuf> {
    let entries = fs::read_dir(root).into_iter().flatten().flatten();
    entries.map(|entry| entry.path())
}

fn how_to_connect(board: Board) -> String {
    format!("to connect a {}, {}", board.name, board.to_show_drive)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether three blocks count as copied to a drive that fails once it has taken so many.
    fn is_copied(taken: usize, vanishes: bool) -> bool {
        let mut written = 0;
        let write = |bytes: &[u8]| {
            written += bytes.len() / BLOCK_LENGTH;
            (written < taken).then_some(()).ok_or(io::Error::other(""))
        };
        send(&[0; 3 * BLOCK_LENGTH], write, || vanishes).is_ok()
    }

    #[test]
    fn a_drive_may_vanish_on_the_last_block_and_on_no_other() {
        assert!(is_copied(3, true));
        assert!(!is_copied(2, true));
        assert!(!is_copied(3, false));
    }

    #[test]
    fn a_drive_that_is_plugged_in_but_not_mounted_is_named() {
        let labels = tempfile::tempdir().unwrap();
        let message = || {
            let found = Drive::only_rp2040(vec![], Some(labels.path()), Board::ALL[0]);
            found.err().unwrap().to_string()
        };
        assert!(message().contains("no board"));
        fs::write(labels.path().join(RP2040), "").unwrap();
        assert!(message().contains("not mounted"));
    }
}
