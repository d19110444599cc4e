"""What pupils have done, counted for adults. Nothing here draws in the window."""
