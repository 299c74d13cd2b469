//! What the targets that read text have in common.

mod folder;
mod mutate;

pub use folder::Folder;
pub use mutate::mutate;
