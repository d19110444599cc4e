"""`python main.py` is the same as `robo-smile`."""

import sys

import robo_smile

if __name__ == "__main__":
    sys.exit(robo_smile.main())
