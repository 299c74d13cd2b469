//! What a firmware and the tool that flashes it agree on.

use crate::format;

/// Where the pack lies in an RP2040's flash. The firmware has the 768 KiB before it.
pub const PACK_ADDRESS: u32 = 0x100C_0000;

const MAGIC: [u8; 16] = *b"SUREFOOT-GAME-1\0";
const NAME_LENGTH: usize = 64;

/// A name in UTF-8, padded with zeros.
type Name = [u8; NAME_LENGTH];

/// A record in a firmware's flash that tells `surefoot flash` what the firmware is for.
///
/// It may lie anywhere, so long as the linker keeps it. Names are cut to 64 bytes.
///
/// ```
/// use surefoot_kit::firmware::Descriptor;
///
/// #[used]
/// static DESCRIPTOR: Descriptor = Descriptor::new("picosystem", "my-game");
/// assert!(DESCRIPTOR.is_for_game("my-game"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct Descriptor {
    magic: [u8; 16],
    pack_address: [u8; 4],
    pack_version: [u8; 4],
    board: Name,
    game: Name,
}

impl Descriptor {
    /// For the board that `--board` calls `board`, and the game whose [`ID`](crate::Game::ID) is
    /// `game`.
    pub const fn new(board: &str, game: &str) -> Self {
        Self {
            magic: MAGIC,
            pack_address: PACK_ADDRESS.to_le_bytes(),
            pack_version: format::VERSION.to_le_bytes(),
            board: pad(board),
            game: pad(game),
        }
    }

    /// The first record in a firmware's bytes.
    pub fn find(bytes: &[u8]) -> Option<Self> {
        let start = bytes.windows(MAGIC.len()).position(|here| here == MAGIC)?;
        let (&magic, rest) = bytes.get(start..)?.split_first_chunk()?;
        let (&pack_address, rest) = rest.split_first_chunk()?;
        let (&pack_version, rest) = rest.split_first_chunk()?;
        let (&board, rest) = rest.split_first_chunk()?;
        Some(Self {
            magic,
            pack_address,
            pack_version,
            board,
            game: *rest.first_chunk()?,
        })
    }

    /// The board's name.
    pub fn board(&self) -> &str {
        unpad(&self.board)
    }

    /// The game's name, or its start if it is long.
    pub fn game(&self) -> &str {
        unpad(&self.game)
    }

    /// Whether the firmware plays the game with this [`ID`](crate::Game::ID).
    pub fn is_for_game(&self, id: &str) -> bool {
        self.game == pad(id)
    }

    /// Where the firmware looks for its pack.
    pub const fn pack_address(&self) -> u32 {
        u32::from_le_bytes(self.pack_address)
    }

    /// The pack format that the firmware reads.
    pub const fn pack_version(&self) -> u32 {
        u32::from_le_bytes(self.pack_version)
    }
}

const fn pad(text: &str) -> Name {
    let (mut name, mut index) = ([0; NAME_LENGTH], 0);
    while index < text.len() && index < NAME_LENGTH {
        name[index] = text.as_bytes()[index];
        index += 1;
    }
    name
}

fn unpad(name: &Name) -> &str {
    let whole_characters = name.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    whole_characters.trim_end_matches('\0')
}
