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
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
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
  lowest:
    # The oldest release of each requirement that settings.ini allows.
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: pip install uv && uv venv "$RUNNER_TEMP/lowest"
      - run: uv pip install --python "$RUNNER_TEMP/lowest" --resolution lowest-direct .
      - run: cd "$RUNNER_TEMP" && lowest/bin/python "$GITHUB_WORKSPACE/tools/check_install.py"
