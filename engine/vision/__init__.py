"""The vision process, and the game's end of the line to it."""
