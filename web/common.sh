#!/usr/bin/env bash
# Sourced from the repository's root by the scripts that build for the web.

source device/common.sh
need_packages clang-19 llvm-19

web_target=wasm32-unknown-unknown
# Apart from this machine's own, since building the standard library changes what macros need.
web_builds=${CARGO_TARGET_DIR:-$PWD/target}/web

# Runs a cargo command on the game for a browser. Clang compiles SQLite, less what storage does not use.
web_cargo() {
  CFLAGS_wasm32_unknown_unknown="$(echo -USQLITE_ENABLE_{FTS5,RTREE,SESSION,DBSTAT_VTAB,DBPAGE_VTAB} \
    -USQLITE_ENABLE_{BYTECODE_VTAB,STMTVTAB,MATH_FUNCTIONS} -DSQLITE_OMIT_JSON)" \
    CC_wasm32_unknown_unknown=clang-19 AR_wasm32_unknown_unknown=llvm-ar-19 \
    CARGO_TARGET_DIR=$web_builds cargo_for "$web_target" std,panic_abort "$1" \
    --package shudu --no-default-features --features web "${@:2}"
}
