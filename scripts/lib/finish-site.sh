#!/usr/bin/env bash
# Trunk's post-build hook: tells the page its routes, and makes a release build a site
# that GitHub Pages can serve, offline too.
# For macOS, it keeps to Bash 3.2, whose ${text//a/b} takes minutes on a page, and to BSD sed.
set -euo pipefail
export LC_ALL=C

if [[ $TRUNK_PUBLIC_URL == [A-Za-z]:[/\\]* ]]; then
  echo "error: the base path has become a Windows path, $TRUNK_PUBLIC_URL. Git Bash does that to arguments" \
    "and variables that start with a slash. Use scripts/build BASE, or set MSYS_NO_PATHCONV=1." >&2
  exit 1
fi
cd "$TRUNK_STAGING_DIR"

# Each line has a path, a program, a picture, a title and a description.
routes() { grep -v '^#' "$TRUNK_SOURCE_DIR/routes.tsv"; }

digest() { if command -v sha256sum >/dev/null; then sha256sum; else shasum -a 256; fi | cut -d' ' -f1; }

# Filters text, with both arguments taken literally: replace OLD NEW
replace() {
  local old new
  old=$(printf '%s\n' "$1" | sed 's|[][\\/.*^$]|\\&|g')
  new=$(printf '%s\n' "$2" | sed 's|[\\/&]|\\&|g')
  sed "s/$old/$new/g"
}

# Filters text into one line that is safe in an HTML element or attribute.
escape() {
  sed 's/&/\&amp;/g; s/</\&lt;/g; s/>/\&gt;/g; s/"/\&quot;/g' | awk '{ printf "%s%s", (NR > 1 ? "&#10;" : ""), $0 }'
}

# Filters HTML, setting the text or the attribute that comes after an opening: fill OPENING VALUE
fill() {
  local value
  value=$(printf '%s\n' "$(escape <<<"$2")" | sed 's|[\\/&]|\\&|g')
  sed "s/\($1\)[^\"<]*/\1$value/"
}

# Filters the page, making it that of one route: describe PICTURE TITLE DESCRIPTION
describe() {
  # Link previews need the picture's whole address, and only the deployment knows its origin.
  fill '"og:image" content="' "${SITE_ORIGIN:-}$TRUNK_PUBLIC_URL$1" |
    fill '<title>' "$2" |
    fill '"og:title" content="' "$2" |
    fill '"og:image:alt" content="' "$2" |
    fill 'id="splash-title">' "${2% · Primrose}" |
    fill 'name="description" content="' "$3" |
    fill '"og:description" content="' "$3" |
    fill 'id="splash-description">' "$3"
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

edit_page fill 'name="routes" content="' "$(routes | cut -f1,2,4,5)"
edit_page fill 'data-source="' "${SITE_SOURCE:-}"
edit_page fill 'data-manual="' "${SITE_MANUAL:-}"
[ "$TRUNK_PROFILE" = release ] || exit 0

# The page goes without its indents and whole-line comments.
edit_page sed -E 's/^ +//; /^(\/\/ .*|\/\*.*\*\/|<!--.*-->)?$/d'
# A page must never meet another build's files. Trunk can give different files one name.
cached=(art/* icon.svg licences.txt manifest.webmanifest)
for program in $(routes | cut -f2 | sort -u) worker; do
  name_by_contents "$program"
  cached+=("$program"-*)
done
edit_page replace 'data-worker=""' 'data-worker="sw.js"'

# Each route gets a real file, and so status 200. Pages answers a deeper link with 404.html.
mv index.html template.html
known=""
pages=""
while IFS=$'\t' read -r path _ picture title description; do
  known+="\"${path#/}\", "
  [ -n "$title" ] || continue
  mkdir -p ".$path"
  describe "$picture" "$title" "$description" <template.html >".$path/index.html"
  pages+="\"$(digest <".$path/index.html")\", "
done < <(routes | grep -v '^/404')
rm template.html
cp index.html 404.html
touch .nojekyll

# The offline worker's own text changes with any file's contents, which is what starts an update.
files=""
for file in "${cached[@]}"; do
  files+="\"$file\": \"$(digest <"$file")\", "
done
version=$(digest <<<"$files $pages" | cut -c1-16)
{
  sed '/^const BUILD = /,$d' "$TRUNK_SOURCE_DIR/assets/sw.js"
  echo "const BUILD = { files: { $files}, pages: [$pages], routes: [$known], version: \"$version\" };"
  sed '1,/^const BUILD = /d' "$TRUNK_SOURCE_DIR/assets/sw.js"
} >sw.js
