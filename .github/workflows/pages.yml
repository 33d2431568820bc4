name: Test and deploy

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

# One run at a time for each branch, so that an older commit never deploys over a newer one.
concurrency:
  group: pages-${{ github.ref }}
  cancel-in-progress: false

env:
  # The runners' own Rust moves on, and each new Clippy brings new warnings.
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component rustfmt,clippy --target wasm32-unknown-unknown
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cache/primrose
            ~/.cache/trunk
            ~/.cargo/registry
          key: tools-${{ runner.os }}-${{ hashFiles('Cargo.lock', 'Trunk.toml', 'scripts/lib/tools.sh') }}
      - run: .ci/run

  oldest-rust:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - name: Check with the rust-version of Cargo.toml
        run: |
          oldest=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
          rustup toolchain install "$oldest" --profile minimal --target wasm32-unknown-unknown
          cargo "+$oldest" check --locked --no-default-features
          cargo "+$oldest" check --locked
          cargo "+$oldest" check --locked --target wasm32-unknown-unknown --no-default-features --features web

  deploy:
    needs: [test, oldest-rust]
    if: github.event_name != 'pull_request'
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cache/primrose
            ~/.cache/trunk
            ~/.cargo/registry
          key: tools-${{ runner.os }}-${{ hashFiles('Cargo.lock', 'Trunk.toml', 'scripts/lib/tools.sh') }}
      - id: pages
        uses: actions/configure-pages@v6
      - run: scripts/build "$BASE/"
        env:
          BASE: ${{ steps.pages.outputs.base_path }}
          SITE_ORIGIN: ${{ steps.pages.outputs.origin }}
          SITE_SOURCE: ${{ github.server_url }}/${{ github.repository }}
          SITE_MANUAL: ${{ github.server_url }}/${{ github.repository }}/blob/${{ github.ref_name }}/README.md
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - id: deployment
        uses: actions/deploy-pages@v5
