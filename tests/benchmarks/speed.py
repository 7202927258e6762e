"""Every speed target beside its measure: python -m tests.benchmarks.speed [--quick]. Linux, with Xvfb."""

import os
import sys
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.x_server import x_server


def main(quick):
    # Not at the top: each worker imports this file again, and the app's own workers import no Qt.
    from tests.benchmarks import forecast_speed, odds_speed, window_speed

    # Beside the checkout, because the system's temporary folder may be in memory, where saving is free.
    with x_server() as environment, TemporaryDirectory(dir=".", prefix=".benchmark-") as home:
        os.environ.update(environment, WOTG_HOME=str(Path(home).absolute()))
        # Child processes find bytecode cached, as pip leaves an installed app. Their first run makes it.
        os.environ.update(
            PYTHONDONTWRITEBYTECODE="", PYTHONPYCACHEPREFIX=str(Path(home, "bytecode").absolute())
        )
        print("| Measure | Target | Measured | |\n|---|---|---|---|")
        missed = False
        for name, target, measured, met in chain(
            window_speed.measure(Path(home), quick),
            odds_speed.measure(),
            forecast_speed.measure(Path(home), quick),
        ):
            print(f"| {name} | {target} | {measured} | {'met' if met else 'MISSED'} |", flush=True)
            missed |= not met
    return int(missed)


if __name__ == "__main__":
    status = main("--quick" in sys.argv)
    sys.stdout.flush()
    os._exit(status)  # Qt cannot shut down once its X server is gone.
