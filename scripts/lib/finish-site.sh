#!/usr/bin/env bash
# Trunk's post-build hook: makes a release build a site that GitHub Pages can serve, offline too.
# For macOS, it keeps to Bash 3.2, whose ${text//a/b} takes minutes on a page, and to BSD sed.
set -euo pipefail
export LC_ALL=C

if [[ $TRUNK_PUBLIC_URL == [A-Za-z]:[/\\]* ]]; then
  echo "error: the base path has become a Windows path, $TRUNK_PUBLIC_URL. Git Bash does that to arguments" \
    "and variables that start with a slash. Use scripts/build BASE, or set MSYS_NO_PATHCONV=1." >&2
  exit 1
fi
[ "$TRUNK_PROFILE" = release ] || exit 0
cd "$TRUNK_STAGING_DIR"

# Each fixed route, with the title that its link previews show.
ROUTES=(
  "game:A labyrinth" "dungeon:A dungeon" "maze:A maze" "worksheet:Maze worksheets" "daily:Daily puzzles"
  "learn:Prim's algorithm, step by step" "learn/dungeon:A dungeon" "vault:A vault" "adventure:The adventure"
  "class:An exercise for each student"
)

digest() { if command -v sha256sum >/dev/null; then sha256sum; else shasum -a 256; fi | cut -d' ' -f1; }

# Filters text, with both arguments taken literally: replace OLD NEW
replace() {
  local old new
  old=$(printf '%s\n' "$1" | sed 's|[][\\/.*^$]|\\&|g')
  new=$(printf '%s\n' "$2" | sed 's|[\\/&]|\\&|g')
  sed "s/$old/$new/g"
}

# Passes the page through a command. No two seds agree on -i.
edit_page() {
  "$@" <index.html >edited.html
  mv edited.html index.html
}

# Renames a program's two files to PROGRAM-HASH.EXTENSION, in the page too.
name_by_contents() {
  local file renamed
  for file in "primrose-$1.js" "primrose-$1_bg.wasm"; do
    renamed=$1-$(digest <"$file" | cut -c1-16).${file##*.}
    mv "$file" "$renamed"
    edit_page replace "$file" "$renamed"
  done
}

# The page goes without its indents and whole-line comments.
edit_page sed -E 's/^ +//; /^(\/\/ .*|\/\*.*\*\/|<!--.*-->)?$/d'
# A page must never meet another build's files. Trunk can give different files one name.
for program in games workbench worker; do name_by_contents $program; done
edit_page replace 'data-worker=""' 'data-worker="sw.js"'
# Link previews need the image's whole address, and only the deployment knows its origin.
edit_page replace 'content="preview.png' "content=\"${SITE_ORIGIN:-}${TRUNK_PUBLIC_URL}preview.png"

# Pages answers a deep link with 404.html. Fixed routes get real files, and so status 200.
cp index.html 404.html
touch .nojekyll
routes='"", "api"'
pages="\"$(digest <index.html)\""
for route in "${ROUTES[@]}"; do
  mkdir "${route%%:*}"
  replace "Primrose: mazes and dungeons" "${route#*:} · Primrose" <index.html >"${route%%:*}/index.html"
  pages+=", \"$(digest <"${route%%:*}/index.html")\""
  routes+=", \"${route%%:*}\""
done

# The offline worker's own text changes with any file's contents, which is what starts an update.
files=""
for file in games-* workbench-* worker-* icon.svg manifest.webmanifest; do
  files+="\"$file\": \"$(digest <"$file")\", "
done
version=$(digest <<<"$files $pages" | cut -c1-16)
{
  sed '/^const BUILD = /,$d' "$TRUNK_SOURCE_DIR/assets/sw.js"
  echo "const BUILD = { files: { $files}, pages: [$pages], routes: [$routes], version: \"$version\" };"
  sed '1,/^const BUILD = /d' "$TRUNK_SOURCE_DIR/assets/sw.js"
} >sw.js
