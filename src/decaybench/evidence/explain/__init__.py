"""`explain`: finds where in a model the damage of one family of variants happens, by intervening on its states.

study.py checks the options, and pipeline.py then runs patching, claims, steering and interchanges in turn.
"""
