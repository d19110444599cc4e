"""The spoken lines, and the code that renders them."""
