#!/usr/bin/env bash
# Sourced from the repository's root by the scripts that build for Windows.

source device/common.sh
need_packages gcc-mingw-w64-x86-64-win32

windows_target=x86_64-pc-windows-gnu
# Apart from this machine's own, since building the standard library changes what macros need.
windows_builds=${CARGO_TARGET_DIR:-$PWD/target}/windows

windows_cargo() {
  CARGO_TARGET_DIR=$windows_builds cargo_for "$windows_target" std,panic_unwind "$@"
}
