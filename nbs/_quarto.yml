project:
  type: website
  output-dir: _docs
  render: # the book's own scaffolding is left out
    - "**/*.ipynb"
    - "!6_internals/book/0[1-35-9]_*.ipynb"
    - "!6_internals/book/1*_*.ipynb"
    - "!6_internals/public/01_package.ipynb"
  post-render: ../tools/finish_site.py
metadata-files: [../_quarto.yml]
