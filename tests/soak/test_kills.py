import subprocess
import sys


def test_killing_the_writer_loses_no_acknowledged_action(pytestconfig):
    # In a process of its own, because forking one that has run Qt is not safe.
    done = subprocess.run(
        [sys.executable, "-m", "tests.soak.kills", "20", "7"],
        cwd=pytestconfig.rootpath,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    assert done.stdout.startswith("20 kills")
