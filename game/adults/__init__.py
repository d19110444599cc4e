"""What adults do in the window: which screen follows which, and what is saved."""
