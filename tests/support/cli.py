"""Running the command line as a user would."""

import subprocess
import sys


def decaybench(*arguments, status=0, **options):
    """Run a command in its own process, and insist on its exit status and on no traceback of ours."""
    command = [sys.executable, "-m", "decaybench", *map(str, arguments)]
    result = subprocess.run(command, capture_output=True, text=True, **options)
    assert result.returncode == status, result.stdout + result.stderr
    assert "cli/app.py" not in result.stderr, result.stderr
    return result
