"""Where adults add and look after their own photos."""
