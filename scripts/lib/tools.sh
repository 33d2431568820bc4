# shellcheck shell=bash
# Finds the tools that the scripts need and installs those that are missing.
# What is on PATH comes first; anything new goes in a cache outside the checkout.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit

TOOLS=${PRIMROSE_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/primrose}
WASM=wasm32-unknown-unknown
CONDA_RUST=1.96.0
TRUNK=0.21.14
ABOUT=0.9.3
BINARYEN=$(sed -n 's/^wasm_opt = "version_\(.*\)"/\1/p' Trunk.toml)
BINDGEN=$(sed -n '/^name = "wasm-bindgen"$/{n;s/^version = "\(.*\)"/\1/p;}' Cargo.lock)

export PATH="$TOOLS/cargo/bin:$TOOLS/conda/bin:$PATH"
# Trunk accepts only true or false here.
if [ -n "${NO_COLOR:-}" ]; then export NO_COLOR=true; else unset NO_COLOR; fi

has() { command -v "$1" >/dev/null; }
reports() { has "$1" && [[ $("$1" --version 2>/dev/null) =~ $2 ]]; }
say() { printf '\n== %s\n' "$*" >&2; }
give_up() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

from_conda() {
  has micromamba || return 1
  say "Installing $* in $TOOLS"
  local verb=create
  [ ! -d "$TOOLS/conda/conda-meta" ] || verb=install
  micromamba "$verb" --quiet --yes --prefix "$TOOLS/conda" --override-channels -c conda-forge "$@" >&2 && hash -r
}

# A debug build of a tool takes a quarter of the time, and runs fast enough.
from_cargo() {
  say "Building $1 $2 in $TOOLS (once; a few minutes)"
  cargo install "$1" --version "$2" --bin "$3" --locked --debug --force --root "$TOOLS/cargo" "${@:4}" && hash -r
}

# Never asks for a password: without root, the caller says what to install.
from_apt() {
  has apt-get || return 1
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  if [ "$(id -u)" != 0 ]; then
    sudo -n true 2>/dev/null || return 1
    as_root=(sudo "${as_root[@]}")
  fi
  say "Installing $*"
  "${as_root[@]}" apt-get update -qq && "${as_root[@]}" apt-get install -qq --yes "$@" >/dev/null
}

# Trunk's locked libdeflate asks for the evex512 feature, which GCC 16 lacks, unless this macro is set.
trunk_from_cargo() { CFLAGS="${CFLAGS:-} -D__EVEX512__" from_cargo trunk $TRUNK trunk; }

# The releases that Trunk.toml accepts.
has_trunk() { reports trunk "trunk 0\.(21\.([3-9]|[1-9][0-9])|2[2-9]\.[0-9]+)$"; }

has_wasm_target() { has rustc && [ -d "$(rustc --print target-libdir --target $WASM 2>/dev/null)" ]; }

need_wasm_target() {
  has_wasm_target ||
    { has rustup && rustup target add $WASM 2>/dev/null && has_wasm_target; } ||
    from_conda "rust=$CONDA_RUST" "rust-std-$WASM=$CONDA_RUST" "trunk=$TRUNK" "binaryen=$BINARYEN" ||
    give_up "Rust's $WASM target is missing. Install rustup (https://rustup.rs) and run: rustup target add $WASM"
}

need_wasm_tools() {
  need_wasm_target
  has_trunk || from_conda "trunk=$TRUNK" || trunk_from_cargo ||
    give_up "Trunk 0.21.3 or later is missing. Install it from https://github.com/trunk-rs/trunk/releases"

  reports wasm-bindgen " $BINDGEN( |$)" || from_cargo wasm-bindgen-cli "$BINDGEN" wasm-bindgen ||
    give_up "wasm-bindgen is missing. Run: cargo install wasm-bindgen-cli --version $BINDGEN --locked"

  reports cargo-about " $ABOUT( |$)" || from_cargo cargo-about $ABOUT cargo-about --features cli ||
    give_up "cargo-about is missing. Run: cargo install cargo-about --version $ABOUT --features cli --locked"

  # Old releases of wasm-opt break the app. Left online, Trunk fetches the right one itself.
  if reports wasm-opt "version $BINARYEN( |$)" || from_conda "binaryen=$BINARYEN"; then
    cargo fetch --locked --quiet
    export TRUNK_OFFLINE=true
  fi
  export TRUNK_SKIP_VERSION_CHECK=true
}

# Puts on PATH a Python of its own, with the packages that a file lists.
need_python_packages() {
  local list=$1 home
  home=$TOOLS/python-$(basename "$list" .txt)
  if ! cmp -s "$list" "$home/installed.txt"; then
    python3 -c 'import ensurepip, sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || from_conda "python=3.11" ||
      from_apt python3-venv || give_up "Python 3.11 or later, with its venv module, is missing. See https://www.python.org"
    say "Installing the packages of $list in $home"
    python3 -m venv --clear "$home"
    "$home/bin/pip" install --quiet --disable-pip-version-check --requirement "$list" >&2
    cp "$list" "$home/installed.txt"
  fi
  export PATH="$home/bin:$PATH"
}

need_linters() {
  { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1 || rustup component add rustfmt clippy
  has shellcheck || from_conda shellcheck || from_apt shellcheck || { has brew && brew install shellcheck; } ||
    give_up "ShellCheck is missing. Install it from https://www.shellcheck.net"
  has actionlint || from_conda actionlint || true
  need_python_packages benches/linters.txt
}

need_node_packages() {
  reports node "^v[2-9][0-9]" || from_conda "nodejs=22" || give_up "Node.js 20 or later is missing. See https://nodejs.org"
  if [ ! tests/e2e/node_modules/.package-lock.json -nt tests/e2e/package-lock.json ]; then
    npm ci --prefix tests/e2e --no-audit --no-fund
  fi
  export PATH="$PWD/tests/e2e/node_modules/.bin:$PATH"
}

need_browser_tools() {
  need_node_packages
  # The headless shell opens no window for each test, and so starts one in half the time.
  find_chromium() {
    command -v chromium-headless-shell || command -v chromium || command -v google-chrome || command -v chromium-browser
  }
  [ -n "${CHROMIUM:-}" ] || find_chromium >/dev/null ||
    from_apt chromium-headless-shell || from_apt chromium || playwright install chromium
  CHROMIUM=${CHROMIUM:-$(find_chromium || true)}
  export CHROMIUM
}

need_pdf_readers() {
  { has qpdf && has pdftoppm; } || from_apt --no-install-recommends qpdf poppler-utils || from_conda qpdf poppler ||
    { has brew && brew install qpdf poppler; } || give_up "qpdf or Poppler is missing. Install both."
}

find_firefox() {
  local name
  for name in firefox-esr firefox /Applications/Firefox.app/Contents/MacOS/firefox; do
    # Ubuntu's firefox may be a stub that only asks for the snap.
    if reports "$name" Mozilla; then command -v "$name" && return; fi
  done
  return 1
}

need_firefox() {
  [ -n "${FIREFOX:-}" ] || find_firefox >/dev/null || from_apt firefox-esr || from_conda firefox ||
    give_up "Firefox is missing. Install it, or set FIREFOX to its program."
  FIREFOX=${FIREFOX:-$(find_firefox)}
  export FIREFOX
}

# WebKit's driver is packaged only for Linux, so the tests can go on without it.
need_webkit() {
  has_webkit() { has "${WEBKIT:-WebKitWebDriver}" && has xvfb-run && has xauth && gjs -c "imports.gi.WebKit2" 2>/dev/null; }
  has_webkit || from_apt --no-install-recommends webkit2gtk-driver xvfb xauth gjs gir1.2-webkit2-4.1 || true
  if has_webkit; then export WEBKIT=${WEBKIT:-WebKitWebDriver}; else unset WEBKIT; fi
}
