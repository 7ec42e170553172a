"""Speed and memory, as ratios measured in one run. docs/results.md has the methods and the figures."""
