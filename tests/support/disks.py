"""A command on a disk that is really full."""

import subprocess
import sys

import pytest


def on_small_disk(disk, kilobytes, *arguments, **options):
    """Runs decaybench with `disk` as a file system of that size, which only that command sees."""
    disk.mkdir()
    mount = f'mount -t tmpfs -o size={kilobytes}k none "$0" && exec "$@"'
    prefix = ["unshare", "--map-root-user", "--mount", "sh", "-c", mount, disk]
    if sys.platform != "linux" or subprocess.run([*prefix, "true"], capture_output=True).returncode:
        pytest.skip("a small disk needs Linux's user namespaces")
    command = [*prefix, sys.executable, "-m", "decaybench", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, **options)
