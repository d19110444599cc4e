"""The screens that a class sees on the projector."""
