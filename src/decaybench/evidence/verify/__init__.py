"""`verify`: checks whether a submission's skill is real, and whether it comes from the model's internals.

The submission is run as given, on shuffled states and after training on shuffled labels (trials.py). Those runs
and three baselines' are compared (checks.py), and the outcomes make up its evidence card (card.py).
"""
