"""The methods of Weinert's thesis (2021) and Valstar's tutorial (2015), beside the game's own."""
