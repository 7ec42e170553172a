"""What `make baselines` runs: the measured tables and the plot of docs/baselines.md and docs/data.md."""
