"""The long soak: python -m tests.soak [KILLS [ACTIONS [SEED]]]"""

import os
import sys
from tempfile import TemporaryDirectory

from tests.soak import kills


def main(kill_count=1_000, actions=20_000, seed=1):
    # First, because it forks, which is unsafe once Qt is running.
    if kill_count:
        print(kills.run(kill_count, seed), flush=True)
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    from PySide6.QtWidgets import QApplication

    from tests.soak import monkey
    from tests.support.window import Desk

    with TemporaryDirectory() as home:
        os.environ["WOTG_HOME"] = home
        app, desk = QApplication([]), Desk()
        try:
            print(monkey.run(desk, actions, seed))
        finally:
            desk.close()
            app.quit()


main(*map(int, sys.argv[1:]))
