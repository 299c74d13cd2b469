//! `surefoot new`, as far as cargo can judge without a build. The handheld's tests build the game.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::{Value, json};
use surefoot::Tuning;

use crate::desk::Desk;

const TEMPLATE: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/../../desktop/simulator/template"
);

fn metadata(folder: &Path) -> Value {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["metadata", "--no-deps", "--format-version=1"]);
    let output = cargo.current_dir(folder).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    serde_json::from_slice(&output.stdout).unwrap()
}

/// Every file under `folder`, by its place there.
fn files(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let (mut found, mut waiting) = (BTreeMap::new(), vec![folder.to_owned()]);
    while let Some(path) = waiting.pop() {
        if let Ok(entries) = fs::read_dir(&path) {
            waiting.extend(entries.map(|entry| entry.unwrap().path()));
        } else {
            let place = path.strip_prefix(folder).unwrap();
            found.insert(place.into(), fs::read(&path).unwrap());
        }
    }
    found
}

#[test]
fn a_new_or_empty_folder_gets_every_file_of_the_template() {
    let mut template = files(TEMPLATE.as_ref());
    template.remove(Path::new("manifest.toml"));
    let ignored = template.remove(Path::new("gitignore")).unwrap();
    template.insert(".gitignore".into(), ignored);
    for folder in [".", "games/new/"] {
        let desk = Desk::new();
        desk.output(&["new", folder]);
        let mut game = files(&desk.path(folder));
        assert!(game.remove(Path::new("Cargo.toml")).is_some());
        assert!(game == template, "{:?}", game.keys());
    }
}

#[test]
fn a_place_that_is_taken_is_refused_and_left_alone() {
    let desk = Desk::new().with(".notes", "mine");
    desk.assert_refuses(&["new", "."], &["not empty", ".notes"]);
    for place in [".notes", ".notes/game", "missing/.."] {
        desk.assert_refuses(&["new", place], &["cannot make a game there"]);
    }
    assert_eq!((desk.file_count(), &*desk.read(".notes")), (1, "mine"));
}

#[test]
fn any_folder_gives_a_name_that_cargo_takes() {
    let desk = Desk::new();
    for (folder, name) in [
        ("My Great Game", "my-great-game"),
        ("Épée's Æon", "epee-s-aeon"),
        ("2048", "game-2048"),
        ("loop", "loop"),
        ("build", "build"),
        ("Surefoot", "game-surefoot"),
        ("+++", "game"),
    ] {
        desk.output(&["new", folder]);
        assert_eq!(metadata(&desk.path(folder))["packages"][0]["name"], name);
    }
}

#[test]
fn in_a_workspace_it_stands_alone_unless_a_pattern_makes_it_a_member() {
    let workspace = "[workspace]\nmembers = ['crates/*']\nexclude = ['crates/apart']";
    let desk = Desk::new().with("Cargo.toml", workspace);
    for (folder, root) in [
        ("crates/member", ""),
        ("crates/apart", "crates/apart"),
        ("crates/member/within", "crates/member/within"),
        ("beside", "beside"),
    ] {
        desk.output(&["new", folder]);
        let found = metadata(&desk.path(folder))["workspace_root"].take();
        let root = fs::canonicalize(desk.path(root)).unwrap();
        assert_eq!(found, json!(root));
    }
    assert_eq!(metadata(&desk.path(""))["packages"][0]["name"], "member");
}

#[test]
fn it_depends_on_the_revision_or_version_that_was_installed() {
    let crates_io = "registry+https://github.com/rust-lang/crates.io-index";
    for (installed, source, version) in [
        ("git+file:///it?tag=v#0a1b", "git+file:///it?rev=0a1b", "*"),
        (crates_io, crates_io, "=1.2.3"),
        ("registry+file:///index", "registry+file:///index", "=1.2.3"),
    ] {
        let id = format!("surefoot-desktop 1.2.3 ({installed})");
        let ledger = json!({"installs": {id: {"bins": ["surefoot"]}}});
        let desk = Desk::new().with(".crates2.json", ledger.to_string());
        fs::create_dir(desk.path("bin")).unwrap();
        // Copied by another process, since a file that this one has open may not be run.
        let (program, copy) = (desk.surefoot(&[]), desk.path("bin/surefoot"));
        let copied = Command::new("cp")
            .arg(program.get_program())
            .arg(&copy)
            .status();
        assert!(copied.unwrap().success());
        let made = Command::new(copy)
            .arg("new")
            .arg(desk.path("game"))
            .output();
        assert!(made.unwrap().status.success());

        let dependencies = metadata(&desk.path("game"))["packages"][0]["dependencies"].take();
        for it in dependencies.as_array().unwrap() {
            let is_ours = it["source"] == source && it["req"] == version;
            assert!(is_ours || it["name"] == "serde", "{it}");
        }
    }
}

#[test]
fn the_tiled_project_shows_the_true_defaults_of_the_tuning() {
    let project = fs::read(Path::new(TEMPLATE).join("game.tiled-project")).unwrap();
    let project: Value = serde_json::from_slice(&project).unwrap();
    let mut classes = project["propertyTypes"].as_array().unwrap().iter();
    let level = classes.find(|class| class["name"] == "level").unwrap();
    let mut tuning = Tuning::default();
    for member in level["members"].as_array().unwrap() {
        let value = member["value"].to_string().parse().unwrap();
        tuning.set(member["name"].as_str().unwrap(), value).unwrap();
    }
    assert_eq!(tuning, Tuning::default());
}
