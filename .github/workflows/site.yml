# Builds the static site and publishes it. In the repository's settings, Pages must have GitHub Actions as its source.
name: Publish the site

on:
  push:
    branches: [main]
  workflow_dispatch:

concurrency: pages

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Build
        env:
          # To offer playing with friends, set the repository variable STOHER_SERVER to your server's address.
          SERVER: ${{ vars.STOHER_SERVER }}
        run: python play site build/site --source "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" ${SERVER:+--server "$SERVER"}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: build/site

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publishing.outputs.page_url }}
    steps:
      - id: publishing
        uses: actions/deploy-pages@v4
