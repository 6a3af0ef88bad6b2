name: Book

on:
  push:
    branches-ignore: [gh-pages]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: book-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    defaults:
      run:
        shell: bash # with pipefail
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: .ci/run 2>&1 | tee "$RUNNER_TEMP/make-test.log"
      - run: make pdf
      - name: Keep the site
        uses: actions/upload-artifact@v7
        with:
          name: site
          path: _build/html
          include-hidden-files: true # for its seal
      - name: Keep what explains a failure
        if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: failure
          path: |
            ${{ runner.temp }}/make-test.log
            _build/tests.xml
            _build/jupyter_execute
            _build/html

  macos: # Nothing waits for this, and its failure leaves the run green.
    runs-on: macos-15
    continue-on-error: true
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: make PYTHON=python3.11

  publish:
    needs: test
    if: >-
      github.event_name != 'pull_request' &&
      github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
      pages: write
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          name: site
          path: _build/html
      - run: sh tools/site/publish.sh _build/html origin
        env:
          GIT_AUTHOR_NAME: github-actions[bot]
          GIT_AUTHOR_EMAIL: github-actions[bot]@users.noreply.github.com
          GIT_COMMITTER_NAME: github-actions[bot]
          GIT_COMMITTER_EMAIL: github-actions[bot]@users.noreply.github.com
      - name: Ask for the Pages build, which a workflow's push may not start
        run: >-
          gh api --method POST "repos/$GITHUB_REPOSITORY/pages/builds" ||
          echo "::warning::GitHub did not start a Pages build. In Settings → Pages, deploy from the branch gh-pages."
        env:
          GH_TOKEN: ${{ github.token }}
