"""Hand computed results to the prose, where {glue:text}`name` quotes them."""

import re

PREFIX = "application/papermill.record/"


def quote(**texts: str) -> None:
    """Glue several strings at once, without importing Sphinx into the kernel."""
    from IPython.display import display  # a page has it, but the package may not

    for name, text in texts.items():
        display(
            {PREFIX + "text/plain": repr(re.sub(r"-(?=\d)", "−", text))},
            metadata={"scrapbook": {"name": name, "mime_prefix": PREFIX}},
            raw=True,
        )
