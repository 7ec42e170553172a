"""`RidgeProbe`, and the kernels and solvers under it."""
