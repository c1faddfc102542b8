name: Publish

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  # A deployment that has begun is left to finish.
  cancel-in-progress: false

jobs:
  publish:
    if: github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - name: Check that Pages is switched on
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          source=$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .build_type) || source=off
          if [ "$source" != workflow ]; then
            advice="Open $GITHUB_SERVER_URL/$GITHUB_REPOSITORY/settings/pages and set Source to GitHub Actions. Then come back, and press Re-run jobs."
            echo "::error title=GitHub Pages is not switched on::$advice"
            printf '## GitHub Pages is not switched on\n\n%s\n' "$advice" >> "$GITHUB_STEP_SUMMARY"
            exit 1
          fi
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - id: pages
        uses: actions/configure-pages@v6
      - name: Build the site
        run: python -m war build _site --url "$SITE_URL" --relay "$RELAYS"
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
          # Optional: see "A relay for live play" in docs/hosting.md.
          RELAYS: ${{ vars.WAR_RELAYS }}
      - name: Play one game on it
        run: |
          python -m pip install --quiet --editable ".[publish]"
          python -m scripts.try_site _site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: _site
      - id: deploy
        uses: actions/deploy-pages@v5
      - name: Say where it is
        run: echo "## War is at $ADDRESS" >> "$GITHUB_STEP_SUMMARY"
        env:
          ADDRESS: ${{ steps.deploy.outputs.page_url }}
