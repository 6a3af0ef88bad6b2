"""`jupyter-book build .`, without the traceback that it adds to an author's slip."""

import sys


def main(options: list[str]) -> None:
    # Imported here, since each kernel imports the program that started it.
    from jupyter_book.cli.main import build
    from jupyter_book.config import yaml_to_sphinx
    from sphinx.errors import ConfigError

    from tools.contents import pages
    from tools.paths import OUTPUT, ROOT
    from tools.settings import load_yaml

    try:  # Jupyter Book reads these two files before any extension could step in
        yaml_to_sphinx(load_yaml(ROOT / "_config.yml"))
        pages()
    except ConfigError as error:
        sys.exit(str(error))
    except ValueError as error:
        sys.exit(f"_config.yml: {error}")
    try:
        build([str(ROOT), "--path-output", str(OUTPUT), *options])
    except RuntimeError as error:
        if error.__cause__ is None:
            raise
        sys.exit(1)  # Sphinx has printed the cause


if __name__ == "__main__":
    main(sys.argv[1:])
