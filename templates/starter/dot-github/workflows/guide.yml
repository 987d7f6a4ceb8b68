# Checks pull requests, and publishes the default branch to GitHub Pages. CONTRIBUTING.md has the set-up.
name: Guide

on:
  pull_request:
  push:
  workflow_dispatch:

permissions:
  contents: read

env:
  # The address of pegsmith's repository, and the commit to install.
  # They stand here because a pull request from a fork is given no repository variables.
  PEGSMITH_GIT_URL: ""
  PEGSMITH_REV: ""
  PUBLISH: ${{ github.event_name != 'pull_request' && github.ref_name == github.event.repository.default_branch }}

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      pages: read
    outputs:
      publish: ${{ steps.pages.outcome == 'success' }}
    steps:
      - name: Check the settings
        run: |
          if [ -z "$PEGSMITH_GIT_URL" ] || [ -z "$PEGSMITH_REV" ]; then
            echo "::error title=pegsmith is not set up::Fill in PEGSMITH_GIT_URL and PEGSMITH_REV at the top of .github/workflows/guide.yml."
            exit 1
          fi

      # Installed before the checkout, so that no file in a pull request can configure the build.
      - name: Restore pegsmith
        id: cache
        uses: actions/cache@v5
        with:
          path: ~/.cargo/bin/pegsmith
          key: pegsmith-${{ runner.os }}-${{ env.PEGSMITH_REV }}
      - name: Install pegsmith
        if: steps.cache.outputs.cache-hit != 'true'
        run: cargo install --locked --git "$PEGSMITH_GIT_URL" --rev "$PEGSMITH_REV" pegsmith

      - uses: actions/checkout@v7
        with:
          # The commit before tells which files have changed.
          fetch-depth: 2
          persist-credentials: false

      - name: Single out what a maintainer must read
        if: github.event_name == 'pull_request'
        run: |
          if ! git diff --quiet HEAD^ HEAD -- templates static .github; then
            echo "::warning title=Needs a maintainer's review::This changes templates/, static/ or .github/, which pegsmith does not check for script."
          fi

      - name: Check
        run: pegsmith check --format github

      - name: Find the address
        id: pages
        if: env.PUBLISH == 'true'
        uses: actions/configure-pages@v6
      - name: Build
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
        run: pegsmith build --format github --out "$RUNNER_TEMP/public" ${BASE_URL:+--base-url "$BASE_URL"}
      - if: env.PUBLISH == 'true'
        uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ runner.temp }}/public
          # For files such as static/.well-known/.
          include-hidden-files: true

  publish:
    needs: build
    if: needs.build.outputs.publish == 'true'
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
