"""Pupils and their progress, in SQLite."""
