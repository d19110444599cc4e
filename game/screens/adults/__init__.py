"""The screens on which adults set the game up."""
