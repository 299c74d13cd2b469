#!/usr/bin/env bash
# Installs the command as a stranger would, from a git URL and from the packaged crates, and has
# each play, make a firmware and start a game. `tests/run install` prepares for this and runs it.
set -euo pipefail

routes=${1:-git packages}
[[ $routes =~ ^(git|packages|git packages)$ ]] || { echo "usage: tests/run install [git|packages]" >&2 && exit 2; }
device=thumbv6m-none-eabi
crates=(surefoot surefoot-kit surefoot-tools surefoot-demo surefoot-desktop surefoot-handheld)

say() { echo "install: $*" >&2; }
fail() { say "$*" && exit 1; }

work=$(mktemp -d)
finish() {
  local status=$? job
  for job in $(jobs -p); do kill "$job"; done
  if ((status == 0)); then rm -rf "$work"; else say "FAILED. Its files are in $work"; fi
}
trap finish EXIT

# All that is taken from the checkout: the emulator, a firmware to compare with, and copies of the
# source and of its dependencies.
leave_checkout() {
  local built=${CARGO_TARGET_DIR:-target}
  cargo build -q --locked -p surefoot-emulator
  # With the handheld tests' setting, so as to share their build.
  CARGO_PROFILE_RELEASE_DEBUG=line-tables-only \
    cargo build -q --locked --release --target $device -p surefoot-handheld --bin picosystem
  cp "$built/debug/surefoot-emulator" "$work/emulator"
  cp "$built/$device/release/picosystem" "$work/checkout.elf"
  cargo vendor -q --locked --respect-source-config --versioned-dirs "$work/registry" >/dev/null

  git init -q "$work/repository"
  git --git-dir="$work/repository/.git" --work-tree=. add --all
  cd "$work/repository"
  git -c user.name=test -c user.email= commit -qm "The checkout as it is"
  git checkout -q .
}

# Adds our packages to the folder that stands in for the registry.
publish() {
  local file name
  cargo package --locked --no-verify --target-dir "$work/packaged" "${crates[@]/#/-p}" 2>"$work/package.log"
  ! grep -A3 '^warning' "$work/package.log" || fail "a crate does not package cleanly"
  for file in "$work"/packaged/package/*.crate; do
    name=$(basename "$file" .crate)
    tar -xzf "$file" -C "$work/registry"
    echo "{\"files\": {}, \"package\": \"$(sha256sum "$file" | cut -d' ' -f1)\"}" \
      >"$work/registry/$name/.cargo-checksum.json"
    [[ -s $work/registry/$name/LICENSE-MIT && -s $work/registry/$name/LICENSE-APACHE ]] ||
      fail "$name lacks a licence"
  done
}

become_a_stranger() {
  cd "$work"
  export CARGO_HOME=$work/cargo XDG_CACHE_HOME=$work/cache XDG_DATA_HOME=$work/data
  mkdir -p "$CARGO_HOME"
  printf '%s\n' "source.crates-io.replace-with = 'folder'" "source.folder.directory = '$work/registry'" \
    >"$CARGO_HOME/config.toml"
  # The desktop programs share one quick build. None of this reaches the firmware's.
  export CARGO_TARGET_DIR=$work/target CARGO_PROFILE_DEV_OPT_LEVEL=0 CARGO_PROFILE_DEV_DEBUG=false
  export CARGO_TERM_QUIET=true CARGO_INCREMENTAL=0

  mkfifo display
  Xvfb -displayfd 3 -nolisten tcp -noreset -screen 0 1366x768x24 3>display 2>/dev/null &
  DISPLAY=:$(head -1 display)
  export DISPLAY
}

install_from() {
  case $1 in
    git)
      cargo install --debug --root . --locked --git "file://$work/repository" surefoot-desktop
      # Cargo cleans its caches by itself, in time.
      rm -rf "$CARGO_HOME/git"
      ;;
    packages)
      rm -rf "$work/repository" "$CARGO_HOME/git"
      cargo install --debug --root . --locked surefoot-desktop
      ;;
  esac
}

plays_in_a_window() {
  local game window
  timeout 120 bin/surefoot --record played.replay &
  game=$!
  window=$(timeout 60 xdotool search --sync --onlyvisible --name surefoot)
  xdotool windowfocus --sync "$window" sleep 1 keydown Right sleep 2 keyup Right
  import -silent -window "$window" window.png
  xdotool key Escape
  wait $game
  grep -q '^[0-9]* right' played.replay || fail "the window took no key"
  (($(identify -format %k window.png) > 16)) || fail "the window shows no level"
}

# Plays a firmware's first ticks, and prints the microseconds for which it was busy in them.
emulate() {
  "$work/emulator" picosystem "$1" "$2.uf2" -- a right:60 y 5 "$2.png" >"$2.log"
  awk '$1 == "tick" && $2 <= 60 { ticks++; busy += $4 } END { print busy; exit ticks != 60 }' "$2.log"
}

flashes_as_the_checkout_does() {
  local installed checkout
  rm -rf "$XDG_CACHE_HOME"
  bin/surefoot flash --board picosystem --out installed.uf2
  CARGO=absent bin/surefoot flash --board picosystem --out again.uf2
  cmp installed.uf2 again.uf2
  bin/surefoot flash --board picosystem --firmware "$work/checkout.elf" --out checkout.uf2

  installed=$(emulate "$XDG_CACHE_HOME"/surefoot/*/bin/picosystem installed)
  checkout=$(emulate "$work/checkout.elf" checkout)
  say "60 emulated ticks take $installed us, and $checkout us with the checkout's firmware"
  cmp installed.png checkout.png || fail "the firmware shows another picture"
  ((installed * 100 < checkout * 102)) || fail "the firmware is over 2% slower"
}

starts_a_game() {
  bin/surefoot new hop
  echo "30 right" >inputs.replay
  (cd hop && cargo run -- run first --inputs ../inputs.replay --png ../game.png)
}

leave_checkout
publish
become_a_stranger
for route in $routes; do
  say "from $route"
  mkdir "$work/$route"
  cd "$work/$route"
  install_from "$route"
  plays_in_a_window
  flashes_as_the_checkout_does
  starts_a_game
done
say "passed."
