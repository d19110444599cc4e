"""Builds and evaluates the models. The game never imports this."""
