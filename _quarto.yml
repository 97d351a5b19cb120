website:
  title: roughsim
  description: Sentence similarity that can say why
  search: true
  page-navigation: true
  sidebar:
    style: floating
    collapse-level: 2
    contents:
      - { href: index.ipynb, text: Start }
      - { section: 1 Ingredients, contents: 1_ingredients/*.ipynb }
      - { section: 2 The papers, contents: 2_papers/*.ipynb }
      - { section: 3 Beyond the papers, contents: 3_beyond/*.ipynb }
      - { section: 4 Guides, contents: 4_guides/*.ipynb }
      - { section: 5 Reference, contents: 5_reference/*.ipynb }
      - section: 6 Internals
        contents:
          - 6_internals/book/04_guarantees.ipynb
          - { section: text, contents: 6_internals/text/*.ipynb }
          - { section: relations, contents: 6_internals/relations/*.ipynb }
          - { section: judge, contents: 6_internals/judge/*.ipynb }
          - { section: models, contents: 6_internals/models/*.ipynb }
          - { section: jobs, contents: 6_internals/jobs/*.ipynb }
          - { section: files, contents: 6_internals/files/*.ipynb }

filters: [links.lua]

format:
  html:
    # The named themes load fonts from the web.
    theme: { light: default, dark: [default, dark.scss] }
    respect-user-color-scheme: true
    highlight-style: a11y
    css: styles.css
    include-after-body: scroll_cues.html
    toc: true
    code-copy: true
    lightbox: { match: auto, desc-position: bottom }
    grid: { body-width: 950px, sidebar-width: 250px, margin-width: 170px }
    html-math-method: { method: katex, url: /katex/ }

wrap: none # for README.md, which nbdev makes from the front page
