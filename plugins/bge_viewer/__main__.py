"""The script that `bge view` runs, with the file as its argument."""

import sys
from pathlib import Path

from bge_viewer.showing import show

show(Path(sys.argv[1]))
