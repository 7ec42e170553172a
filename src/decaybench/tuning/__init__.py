"""Twins: siblings of one model, fine-tuned to be more or less robust."""
