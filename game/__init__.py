"""Lessons: their rules, screens, characters and records."""
