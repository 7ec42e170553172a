"""How often a model answers a question rightly, and the cache of what has been measured."""
