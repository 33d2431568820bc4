#!/usr/bin/env bash
# Trunk's build hook: gives a release build licences.txt, the notices of everything that it ships.
set -euo pipefail
export LC_ALL=C

[ "$TRUNK_PROFILE" = release ] || exit 0
cd "$TRUNK_SOURCE_DIR"

# Reading every crate takes most of a minute, so the result is kept until something that decides it changes.
inputs=$({ cat Cargo.toml Cargo.lock LICENSE-* licences/* && cargo-about --version; } | cksum | cut -d' ' -f1)
notices=target/licences/$inputs.txt
if [ ! -f "$notices" ]; then
  mkdir -p target/licences
  cargo fetch --locked --quiet
  cargo-about generate --frozen --fail --no-default-features --features web \
    --config licences/about.toml --output-file "$notices.part" licences/about.hbs
  mv "$notices.part" "$notices"
fi

# A crate with no notice gets the standard text, whose blank line of copyright the template has filled.
tr -d '\r' <"$notices" | sed '/^Copyright (c) <year> <copyright holders>/d' | cat -s >"$TRUNK_STAGING_DIR/licences.txt"
