"""The generator of the computer-made people, and in `pictures/` what it builds."""
