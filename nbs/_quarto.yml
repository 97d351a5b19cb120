project:
  type: website
  output-dir: _docs
  post-render: ../tools/finish_site.py
metadata-files: [../_quarto.yml]
