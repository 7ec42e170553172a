"""The model runner. Importing any module here loads torch, so callers import them on first use."""
