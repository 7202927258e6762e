import sys

from wotg_desktop.cli import main

sys.exit(main())
