"""The launcher."""

import sys
from pathlib import Path


def main() -> int:
    # A wheel holds game/ and its siblings in this folder; a checkout holds them beside it.
    here = Path(__file__).resolve().parent
    sys.path.insert(0, str(here if (here / "game").is_dir() else here.parent))
    from game.commands import cli

    return cli.main()
