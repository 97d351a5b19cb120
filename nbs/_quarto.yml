project: { type: website, output-dir: _docs, resources: ["katex/**"] }
metadata-files: [../_quarto.yml]
