"""The clip and the level that `--demo`, `bench` and the tests play."""
