"""The face models, and the geometry and vocabulary that both processes share."""
