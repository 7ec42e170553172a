"""python -m benchmarks [NAME ...] [--quick]"""

import argparse
import os
import pkgutil
import platform
from importlib import import_module
from pathlib import Path

NAMES = [
    module.name
    for module in pkgutil.iter_modules([str(Path(__file__).parent)])
    if module.name not in ("__main__", "harness")
]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description="Measure speed and memory.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"{', '.join(NAMES)} (default: all)")
    parser.add_argument("--quick", action="store_true", help="tiny sizes, only to see that they work")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(NAMES):
        parser.error(f"there is no benchmark {min(unknown)!r}; choose from {', '.join(NAMES)}")
    print(f"{platform.platform()}, {os.cpu_count()} cores")
    if arguments.quick:
        print("Quick sizes: the figures say nothing about the targets.")
    for name in arguments.names or NAMES:
        print(f"\n{name}", flush=True)
        import_module(f"benchmarks.{name}").run(arguments.quick)


if __name__ == "__main__":
    main()
