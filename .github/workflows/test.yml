name: Test
on: [push, pull_request]
permissions:
  contents: read
jobs:
  test:
    runs-on: ubuntu-latest
    strategy:
      matrix:
        python: ["3.11", "3.13"]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - run: pip install torch --index-url https://download.pytorch.org/whl/cpu
      - run: pip install -e ".[dev,context]"
      - run: python tools/resources.py
      - run: find roughsim -name '*.py' -delete && nbdev_export && nbdev_clean && git add -A && git diff --cached --exit-code
      - run: ruff check && ruff format --check
      - run: mypy
        if: matrix.python == '3.11'
      - run: python tools/run_tests.py
