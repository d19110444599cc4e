"""The loop, drawing, input, sound and vision. Knows nothing of lessons."""
