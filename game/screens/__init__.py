"""What the child sees, one scene to a module."""
