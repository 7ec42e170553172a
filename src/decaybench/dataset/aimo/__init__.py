"""The public challenge's label tables and prediction logs, as a competition. docs/problems.md describes it."""
