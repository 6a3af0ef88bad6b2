# Yours to edit: see docs/make-it-yours.md. Inside the quotes, write \" and \\.
title: "Bayesian Inference for the Gaussian"
author: "the gaussian-bayes contributors"
course: ""
copyright: "2027"

repository:
  # For the Colab buttons: https://github.com/OWNER/REPO. On GitHub Actions the
  # repository being built is used instead, so a fork needs no edit.
  url: ""
  branch: main  # for html.use_edit_page_button

html:
  # The site's address, for links from student notebooks. Not needed on GitHub Pages.
  baseurl: ""
  favicon: tools/site/static/favicon.svg
  extra_footer: Text and code are under the MIT licence.

# The rest is machinery.

exclude_patterns: [.venv, node_modules, .git, ".*_cache", tests]  # slow to search

execute:
  execute_notebooks: force  # tools/checks/outputs.py decides which pages are stale
  stderr_output: error
  show_tb: true
  timeout: 300

parse:
  myst_enable_extensions: [attrs_block, attrs_inline, colon_fence, dollarmath]

latex:
  use_jupyterbook_latex: false

bibtex_bibfiles: [chapters/references.bib]

sphinx:
  extra_extensions: []
  local_extensions:
    tools: .
  recursive_update: true  # or html_theme_options would wipe out repository.url
  config:
    extensions:  # the book's own; add yours to sphinx.extra_extensions
      - tools.extensions
      - sphinx_exercise
      - sphinx.ext.autodoc
      - sphinxcontrib.katex
      - tools.checks.execution
      - tools.checks.outputs
      - tools.checks.baselines
      - tools.checks.exercises
      - tools.checks.ignored
      - tools.site.maths
      - tools.site.dropped
      - tools.site.identity
      - tools.notebooks.export
      - tools.site.bibliography
      - tools.site.images
      - tools.site.licences
      - tools.site.pages
      - tools.site.theme
    exercise_style: solution_follow_exercise
    nitpicky: true
    # Jupyter Book's own default, and the ^^^ and +++ that its manual gives for cards
    suppress_warnings: [myst.domains, design.card_legacy]
    language: en
    numfig_format: {figure: "Figure %s", section: "Section %s"}
    bibtex_reference_style: author_year
    bibtex_default_style: author_year
    add_module_names: false
    toc_object_entries_show_parents: hide
    autodoc_typehints: none
    autodoc_member_order: bysource
    katex_prerender: true
    katex_css_path: katex/katex.min.css
    html_math_renderer: katex
    nb_code_prompt_show: Show the plotting code
    nb_code_prompt_hide: Hide the plotting code
    html_theme: book  # tools/site/theme; sphinx_book_theme is the stock one
    html_copy_source: false
    html_use_index: false
    html_domain_indices: false
    html_theme_options:
      search_bar_text: A word, a phrase or a symbol
