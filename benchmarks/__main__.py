"""python -m benchmarks [NAME ...] runs the benchmarks named, or else all of them."""

import importlib
import sys

NAMES = ["inference", "lab", "sheets", "calibration", "pages", "build"]

asked = sys.argv[1:] or NAMES
if not set(asked) <= set(NAMES):
    sys.exit(f"Name any of these benchmarks, or none for all: {' '.join(NAMES)}")
for name in asked:
    print(f"\n## {name}\n", flush=True)
    importlib.import_module(f"benchmarks.{name}").main()
