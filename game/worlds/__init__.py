"""The art of the worlds that levels are set in."""
