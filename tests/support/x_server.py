"""A private X server, for tools that need a real window."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager


@contextmanager
def x_server(size="1366x768"):
    """Gives the environment in which a program opens its window there."""
    if not shutil.which("Xvfb"):
        sys.exit("This needs Xvfb. On Debian: apt-get install xvfb")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield {**os.environ, "DISPLAY": f":{server.stdout.readline().strip()}", "QT_QPA_PLATFORM": "xcb"}
        finally:
            server.terminate()
