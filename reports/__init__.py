"""What `make baselines` runs: the measured tables and the plot of docs/results.md."""
