import sys

from shipwreck.cli import main

sys.exit(main())
