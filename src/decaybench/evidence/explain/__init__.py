"""Where in a model the damage of one family happens, found by intervening on its states."""
