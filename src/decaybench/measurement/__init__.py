"""How often a model answers a question rightly: replies are sampled, graded and stored, or the chance is exact."""
