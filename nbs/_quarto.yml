project:
  type: website
  output-dir: _docs
  render: # the book's own scaffolding is left out, and so is the package's plumbing
    - "**/*.ipynb"
    - "!6_internals/book/0[1-35-9]_*.ipynb"
    - "!6_internals/book/1*_*.ipynb"
    - "!6_internals/cli/*.ipynb"
    - "!6_internals/common/*.ipynb"
    - "!6_internals/files/0[1-7]_*.ipynb"
    - "!6_internals/files/1*_*.ipynb"
    - "!6_internals/public/*.ipynb"
    - "!3_beyond/2[12]_*.ipynb" # these only point to the reference, for links in older READMEs
    - "!6_internals/views/*.ipynb"
    - "!6_internals/jobs/01_rows.ipynb"
  post-render: ../tools/finish_site.py
metadata-files: [../_quarto.yml]
