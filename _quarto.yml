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
      - section: Ingredients
        contents:
          - 01_words.ipynb
          - 02_vectors.ipynb
      - section: The papers
        contents:
          - 03_tolerance.ipynb
          - 04_inclusion.ipynb
          - 05_approximations.ipynb
          - 06_measurements.ipynb
          - 07_algorithm.ipynb
          - 08_fuzzy_rough.ipynb
          - 09_wordnet.ipynb
          - 10_mamdani.ipynb
          - 11_ranking.ipynb
          - 12_yan_experiments.ipynb
          - 13_yadav_experiments.ipynb
      - section: Beyond the papers
        contents:
          - 14_reading.ipynb
          - 15_typos.ipynb
          - 16_graded.ipynb
          - 17_opposites.ipynb
          - 18_contrast.ipynb
          - 19_default_model.ipynb
          - 20_context.ipynb
          - 21_rule_learning.ipynb
          - 22_learned.ipynb
          - 23_results.ipynb
          - 24_speed.ipynb
      - section: Using it
        contents:
          - 25_collections.ipynb
          - 26_files.ipynb
          - 27_comments.ipynb
          - 28_many_machines.ipynb
          - 29_playground.ipynb
          - 30_scale.ipynb
      - section: Look-up
        contents:
          - 31_reference.ipynb
          - 32_notation.ipynb
          - 33_bibliography.ipynb
          - 34_contributing.ipynb
      - section: Appendix
        contents:
          - section: Models
            contents:
              - 35_model.ipynb
              - 36_guarantees.ipynb
              - 37_explanations.ipynb
              - 38_lexicon.ipynb
              - 39_kernel.ipynb
              - 40_saving.ipynb
          - section: Collections and files
            contents:
              - 41_candidates.ipynb
              - 42_conflicts.ipynb
              - 43_matching.ipynb
              - 44_index_files.ipynb
              - 45_table_reading.ipynb
              - 46_table_writing.ipynb
              - 47_commands.ipynb
          - section: Data and evaluation
            contents:
              - 48_benchmarks.ipynb
              - 49_evaluation.ipynb
              - 50_baselines.ipynb
              - 51_vector_files.ipynb
              - 52_nltk_data.ipynb
              - 53_inflection.ipynb
          - section: Figures and helpers
            contents:
              - 54_plots.ipynb
              - 55_match_figure.ipynb
              - 56_inference_figures.ipynb
              - 57_widgets.ipynb
              - 58_book.ipynb
              - 59_package.ipynb
              - 60_releases.ipynb

format:
  html:
    theme: default # the others load fonts from the web
    css: styles.css
    toc: true
    code-copy: true
    grid: { body-width: 950px, sidebar-width: 250px, margin-width: 170px }
    html-math-method: { method: katex, url: katex/ }
