"""The arithmetic of a fit: arrays in, arrays out. Workers import it, so it loads little."""
