"""Running counts of trials, so that reports need not read them all."""

TALLIES = ""
