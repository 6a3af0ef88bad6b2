"""Read _config.yml and _toc.yml, naming the line of any slip in their YAML."""

from pathlib import Path
from typing import Any

import yaml
from sphinx.errors import ConfigError

from tools.paths import ROOT


def load_yaml(path: Path, loader: type = yaml.SafeLoader) -> Any:
    try:
        return yaml.load(path.read_text("utf-8"), loader)
    except yaml.MarkedYAMLError as error:
        message = f"{path.name}:{error.problem_mark.line + 1}: {error.problem}"
        if error.context_mark:  # an unclosed quote is noticed far from where it opens
            message += f", {error.context} from line {error.context_mark.line + 1}"
        raise ConfigError(message) from error


def settings(root: Path = ROOT) -> dict[str, Any]:
    """_config.yml with every value as text, since course 6.10 is not the number 6.1."""
    return load_yaml(root / "_config.yml", yaml.BaseLoader)
