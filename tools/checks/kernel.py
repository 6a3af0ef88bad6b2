"""Run at the start of each of the build's kernels, and never in a student's.

Every displayed figure carries the numbers it plots, in its output's metadata.
"""

from typing import Any

from IPython.core.interactiveshell import InteractiveShell


def record_figures(shell: InteractiveShell) -> None:
    from matplotlib import rcParams

    from tools.checks.record import record

    def format_and_record(
        thing: object, *args: Any, **options: Any
    ) -> tuple[dict, dict]:
        data, metadata = plain_format(thing, *args, **options)
        if (plotted := record(thing)) is not None:
            metadata = {**metadata, "plotted": plotted}
        return data, metadata

    # IPython's own hooks are by type, and a lab result is known only by its methods.
    formatter: Any = shell.display_formatter
    plain_format = formatter.format
    formatter.format = format_and_record
    # SVG with no date and no random identifiers, so that builds are identical.
    rcParams["svg.hashsalt"] = "gaussian"
    shell.config.InlineBackend.figure_formats = {"svg"}
    shell.config.InlineBackend.print_figure_kwargs = {
        "bbox_inches": None,
        "metadata": dict.fromkeys(["Date", "Creator", "Format", "Type"]),
    }


record_figures(InteractiveShell.instance())
