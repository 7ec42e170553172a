"""The public challenge's label tables and prediction logs, as a competition. docs/import.md describes it."""
