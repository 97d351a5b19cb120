name: Publish the site
on:
  push:
    branches: [main]
permissions:
  contents: read
  pages: write
  id-token: write
concurrency: pages
jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: quarto-dev/quarto-actions/setup@v2
      - run: pip install -e ".[dev]"
      - run: nbdev_docs
      # What upload-pages-artifact does; up to v4 it calls an uploader that needs Node 20.
      - run: tar --dereference --directory _docs -cf artifact.tar .
      - uses: actions/upload-artifact@v6
        with:
          name: github-pages
          path: artifact.tar
          retention-days: 1
      - id: deploy
        uses: actions/deploy-pages@v5
