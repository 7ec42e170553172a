"""`steps`: whether a model's states show where a worked solution goes wrong. docs/reasoning.md has the method."""
