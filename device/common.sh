#!/usr/bin/env bash
# Sourced by the scripts that install, cross-build and emulate. They run on Debian 12 or later.

device_cache=${XDG_CACHE_HOME:-$HOME/.cache}/shudu/device
mkdir -p "$device_cache"

# Installs those of the given Debian packages that are missing.
need_packages() {
  local installed as_root=(env DEBIAN_FRONTEND=noninteractive)
  installed=$(dpkg-query --show --showformat='${db:Status-Status}\n' "$@" 2>/dev/null |
    grep -cx installed || true)
  [ "$installed" -lt "$#" ] || return 0
  [ "$(id -u)" = 0 ] || as_root=(sudo "${as_root[@]}")
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" apt-get install -qq --no-install-recommends "$@" >&2
}

# Runs apt-get for arm64 with this machine's sources, apart from this machine's own packages.
arm64_apt() {
  local state=$device_cache/apt
  mkdir -p "$state"/{lists,archives}/partial
  touch "$state/status"
  apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 \
    -o Dir::State="$state" -o Dir::State::status="$state/status" -o Dir::Cache="$state" \
    -o APT::Sandbox::User="$(id -un)" -o APT::Install-Recommends=false "$@" >&2
}

# Puts a Rust that can build for the given target first on the PATH: rustup's, else conda-forge's.
need_rust_target() {
  local target=$1 toolchain=$device_cache/rust
  [ ! -d "$(rustc --print target-libdir --target "$target")" ] || return 0
  if [ ! -d "$toolchain/lib/rustlib/$target" ]; then
    if rustup target add "$target" >&2; then
      return 0
    elif ! command -v micromamba >/dev/null; then
      echo "Rust's $target target is missing. Install it with rustup, or install micromamba." >&2
      return 1
    fi
    echo "Taking Rust's $target target from conda-forge instead." >&2
    micromamba create --yes --quiet --prefix "$toolchain" --channel conda-forge \
      rust=1.94.0 "rust-std-$target" >&2
  fi
  PATH=$toolchain/bin:$PATH
}

# Runs a cargo command for a target that conda-forge lacks. Where rustup cannot fetch it either,
# the given crates of the standard library are built from conda-forge's copy of their source.
cargo_for() {
  local target=$1 crates=$2 version source library
  local cargo=(cargo "$3" --locked --target "$target")
  version=$(rustc --version | cut -d' ' -f2)
  source=$device_cache/rust-src-$version
  library=$source/lib/rustlib/src/rust/library
  if [ -d "$(rustc --print target-libdir --target "$target")" ] ||
    { [ ! -d "$library" ] && rustup target add "$target" >&2; }; then
    "${cargo[@]}" "${@:4}"
    return
  fi
  [ -d "$library" ] || micromamba create --yes --quiet --prefix "$source" --channel conda-forge \
    --no-deps "rust-src=$version" >&2
  RUSTC_BOOTSTRAP=1 __CARGO_TESTS_ONLY_SRC_ROOT=$library \
    "${cargo[@]}" -Zbuild-std="$crates" "${@:4}"
}
