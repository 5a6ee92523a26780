"""Prints the licences of the Rust libraries that are linked into a package's programs."""

import argparse
import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

NOTICE_NAME = re.compile(r"(un)?licen[cs]e|copying|copyright|notice", re.IGNORECASE)
# The text that applies to a library which ships none, by the licences it offers.
STANDARD_TEXTS = {
    "Apache-2.0": Path("/usr/share/common-licenses/Apache-2.0").read_text(),
    "MIT": "".join(Path("LICENSE").read_text().partition("Permission is")[1:]),
    "BSL-1.0": "The Boost Software License 1.0 asks for no notice in a compiled program.",
}
ROYALTY_FREE = "LicenseRef-Slint-Royalty-free-2.0"
DESKTOP_BUILD = ["-pshudu", "-pshudu-cli"]
DEVICE_BUILD = ["-pshudu", "--no-default-features", "--features=device"]
WEB_BUILD = ["-pshudu", "--no-default-features", "--features=web"]


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked"], text=True)


def linked_libraries(build: list[str], target: str) -> list[dict[str, Any]]:
    tree = cargo(
        "tree", *build, f"--target={target}", "--edges=normal,no-proc-macro", "--prefix=none"
    )
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    metadata = cargo(
        "metadata", "--format-version=1", "--all-features", f"--filter-platform={target}"
    )
    return [
        package
        for package in json.loads(metadata)["packages"]
        if package["source"] and (package["name"], f"v{package['version']}") in linked
    ]


def notices(library: dict[str, Any], slint_licence: str) -> list[str]:
    folder = Path(library["manifest_path"]).parent
    offered = re.split(" OR |/", library["license"] or "")
    if ROYALTY_FREE in offered:
        return [(folder / "LICENSES" / slint_licence).read_text()]
    found = [path for path in sorted(folder.iterdir()) if NOTICE_NAME.match(path.name)]
    files = [
        file for path in found for file in (sorted(path.iterdir()) if path.is_dir() else [path])
    ]
    if files:
        return [file.read_text(errors="replace") for file in files]
    for licence, text in STANDARD_TEXTS.items():
        if licence in offered:
            return [f"Copyright {', '.join(library['authors'])}", text]
    sys.exit(f"{library['name']} ships no licence text, and {library['license']} is not known")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--device", metavar="TARGET", help="for the device build, on this target")
    parser.add_argument("--desktop", metavar="TARGET", default="host-tuple")
    parser.add_argument("--web", action="store_true", help="for the web build")
    options = parser.parse_args()
    if target := options.device:
        libraries, slint_licence = linked_libraries(DEVICE_BUILD, target), "GPL-3.0-only.txt"
    else:
        build = (WEB_BUILD, "wasm32-unknown-unknown")
        libraries = linked_libraries(*(build if options.web else (DESKTOP_BUILD, options.desktop)))
        slint_licence = f"{ROYALTY_FREE}.md"
    users = defaultdict(list)
    for library in libraries:
        for text in notices(library, slint_licence):
            users[text.strip()].append(
                f"{library['name']} {library['version']} ({library['license']})"
            )
    print("Rust's standard library is by The Rust Project Developers, under MIT OR Apache-2.0.")
    print("SQLite is in the public domain. Each text below follows the libraries that it is for.")
    for text, names in users.items():
        print("", "=" * 80, *names, "-" * 80, text, sep="\n")


if __name__ == "__main__":
    main()
