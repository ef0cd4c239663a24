name: Test

on:
  pull_request:
  push:
    branches: [main]
  workflow_call:

permissions:
  contents: read

jobs:
  linux:
    strategy:
      fail-fast: false
      matrix:
        node: [20, 24]
    runs-on: ubuntu-latest
    timeout-minutes: 40
    container:
      image: node:${{ matrix.node }}-bookworm
      # Real agents run in a network namespace, and need an init that collects orphans.
      options: --privileged --init
    steps:
      - uses: actions/checkout@v4
        with:
          # The upgrade test builds the last release from history.
          fetch-depth: 0
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: .ci/run

  macos:
    strategy:
      fail-fast: false
      matrix:
        node: [20, 24]
    runs-on: macos-latest
    timeout-minutes: 25
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
      - run: brew install tmux fish nushell elvish mksh direnv mise git-crypt git-lfs gnupg
      # Tests whose program is missing are skipped here.
      - run: npm test
