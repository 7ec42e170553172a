"""The model runner. Every module here but `checkpoints` loads torch, so callers import them on first use."""
