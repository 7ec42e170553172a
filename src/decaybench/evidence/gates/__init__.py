"""`gates`: judges causal claims about a model by the rules of AutoMechInterp, without loading the model.

A claim says that some component carries a behaviour. Its evidence is a grid of cells, each the measured effect
of an intervention and of its controls. A gate is one test of those cells against a protocol that was fixed
beforehand, and the gates that a claim passes decide its tier.
"""
