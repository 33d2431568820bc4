#!/usr/bin/env bash
# Trunk's post-build hook: makes the built files a site that GitHub Pages can serve.
set -euo pipefail
[ "$TRUNK_PROFILE" = release ] || exit 0
cd "$TRUNK_STAGING_DIR"

digest() { if command -v sha256sum >/dev/null; then sha256sum; else shasum -a 256; fi | cut -d' ' -f1; }

# Trunk can give different scripts one name, and a cached copy then fails its integrity check.
script=$(echo primrose-web*.js)
renamed=primrose-$(digest <"$script" | cut -c1-16).js
mv "$script" "$renamed"
page=$(<index.html)
printf '%s\n' "${page//"$script"/$renamed}" >index.html

# Pages answers a deep link with 404.html. Fixed routes get real files, and so status 200.
cp index.html 404.html
for route in game dungeon maze worksheet learn learn/dungeon; do
  mkdir "$route"
  cp index.html "$route/"
done
touch .nojekyll
