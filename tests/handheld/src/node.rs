//! The Node.js process that runs the emulator.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use anyhow::{Context, Error, Result, ensure};
use serde::de::DeserializeOwned;
use serde_json::Value;

pub(crate) struct Node {
    process: Child,
    requests: ChildStdin,
    replies: BufReader<ChildStdout>,
}

impl Node {
    pub(crate) fn start() -> Result<Self> {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("emulator");
        ensure!(
            folder.join("node_modules/rp2040js").is_dir(),
            "rp2040js is not installed: run `npm ci` in {}",
            folder.display()
        );
        let mut process = Command::new("node")
            .arg(folder.join("main.js"))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .context("the emulator needs Node.js 18 or later")?;
        Ok(Self {
            requests: process.stdin.take().context("no pipe to Node.js")?,
            replies: BufReader::new(process.stdout.take().context("no pipe from Node.js")?),
            process,
        })
    }

    pub(crate) fn ask<T: DeserializeOwned>(&mut self, request: &Value) -> Result<T> {
        self.requests.write_all(format!("{request}\n").as_bytes())?;
        let mut reply = String::new();
        ensure!(self.replies.read_line(&mut reply)? > 0, "Node.js has ended");
        serde_json::from_str::<Result<T, String>>(&reply)?.map_err(Error::msg)
    }
}

impl Drop for Node {
    fn drop(&mut self) {
        // These fail only if it has ended already.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
