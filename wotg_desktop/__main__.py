"""`python -m wotg_desktop`, which is the same as `wotg`."""

import sys

from wotg_desktop.cli import main

if __name__ == "__main__":
    if getattr(sys, "frozen", False):  # A bundle starts the forecast's workers as copies of itself.
        from multiprocessing import freeze_support

        freeze_support()
    sys.exit(main())
