//! Reading a program's defmt output.

use anyhow::{Context, Result, bail};
use defmt_decoder::{DecodeError, Table};

/// The whole messages in `output`, which the ELF file `program` wrote.
///
/// # Errors
/// If the program has no defmt table, or a message is damaged.
pub fn decode_defmt(program: &[u8], output: &[u8]) -> Result<Vec<String>> {
    let table = Table::parse(program)?.context("the program has no defmt table")?;
    let mut decoder = table.new_stream_decoder();
    decoder.received(output);
    let mut messages = Vec::new();
    loop {
        match decoder.decode() {
            Ok(frame) => messages.push(frame.display_message().to_string()),
            Err(DecodeError::UnexpectedEof) => return Ok(messages),
            Err(error) => bail!("message {} cannot be decoded: {error}", messages.len() + 1),
        }
    }
}
