"""Folders of causal claims in the AutoMechInterp format, and their gates. Nothing here loads a model."""
