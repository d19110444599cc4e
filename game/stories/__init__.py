"""The stories, and their illustrations."""
