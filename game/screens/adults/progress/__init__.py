"""Progress in the window: a class, then a pupil, then an expression."""
