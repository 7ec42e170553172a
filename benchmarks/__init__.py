"""Speed and memory, as ratios measured in one run. docs/speed.md has the methods and the figures."""
