"""Group sessions: which screen follows which, and what is saved."""
