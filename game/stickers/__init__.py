"""The stickers that a child collects, one module for each world."""
