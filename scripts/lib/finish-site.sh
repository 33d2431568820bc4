#!/usr/bin/env bash
# Trunk's post-build hook: makes a release build a site that GitHub Pages can serve, offline too.
set -euo pipefail
[ "$TRUNK_PROFILE" = release ] || exit 0
cd "$TRUNK_STAGING_DIR"

# Each fixed route, with the title that its link previews show.
ROUTES=(
  "game:A labyrinth" "dungeon:A dungeon" "maze:A maze" "worksheet:Maze worksheets" "daily:Daily puzzles"
  "learn:Prim's algorithm, step by step" "learn/dungeon:A dungeon"
)

digest() { if command -v sha256sum >/dev/null; then sha256sum; else shasum -a 256; fi | cut -d' ' -f1; }

# The page goes without its indents and whole-line comments.
page=$(sed -E 's/^ +//; /^(\/\/ .*|\/\*.*\*\/|<!--.*-->)?$/d' index.html)
# Trunk can give different files one name, and a cached copy then fails its integrity check.
for file in primrose-web*; do
  renamed=primrose-$(digest <"$file" | cut -c1-16).${file##*.}
  mv "$file" "$renamed"
  page=${page//"$file"/$renamed}
done
page=${page/data-worker=\"\"/data-worker=\"sw.js\"}
# Link previews need the image's whole address, and only the deployment knows its origin.
page=${page/content=\"preview.png/content=\"${SITE_ORIGIN:-}${TRUNK_PUBLIC_URL}preview.png}
printf '%s\n' "$page" >index.html

# Pages answers a deep link with 404.html. Fixed routes get real files, and so status 200.
cp index.html 404.html
touch .nojekyll
routes='"", "api"'
pages="\"$(digest <index.html)\""
for route in "${ROUTES[@]}"; do
  mkdir "${route%%:*}"
  title="${route#*:} · Primrose"
  printf '%s\n' "${page//Primrose: mazes and dungeons/$title}" >"${route%%:*}/index.html"
  pages+=", \"$(digest <"${route%%:*}/index.html")\""
  routes+=", \"${route%%:*}\""
done

# The worker's own text changes with any file's contents, which is what starts an update.
files=""
for file in primrose-* icon.svg manifest.webmanifest; do
  files+="\"$file\": \"$(digest <"$file")\", "
done
version=$(digest <<<"$files $pages" | cut -c1-16)
sed "s|^const BUILD = .*|const BUILD = { files: { $files}, pages: [$pages], routes: [$routes], version: \"$version\" };|" \
  "$TRUNK_SOURCE_DIR/assets/sw.js" >sw.js
