"""`solve`: many attempts at each problem within a time limit, and a vote. docs/reasoning.md has the method."""
