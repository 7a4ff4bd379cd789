# Publishes the workbench with GitHub Pages, and whatever is in course/. See docs/site.md.
name: Site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: pip install .
      - id: runtime
        uses: actions/cache@v4
        with:
          path: ~/.cache/centering-asp/runtime-*
          key: runtime-${{ hashFiles('centering_asp/web/runtime.py') }}
      - if: steps.runtime.outputs.cache-hit != 'true'
        uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - if: steps.runtime.outputs.cache-hit != 'true'
        name: Build the runtime
        run: python -m centering_asp.web.runtime
      - name: Write the site
        run: |
          shopt -s nullglob
          course=(course/*.ctr course/*.lp)
          if [ -d course/edits ]; then course+=(--edits course/edits); fi
          if [ -d course/exercises ]; then course+=(--exercise course/exercises); fi
          centering site public "${course[@]}"
      - uses: actions/upload-pages-artifact@v3
        with:
          path: public

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
