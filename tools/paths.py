"""Where the book and its built site are."""

import os
from pathlib import Path

ROOT = Path(__file__).parents[1]
DRAFT = "BOOK_DRAFT" in os.environ  # `make serve`, whose site is never published
OUTPUT = ROOT / "_build/draft" if DRAFT else ROOT
SITE = OUTPUT / "_build/html"
