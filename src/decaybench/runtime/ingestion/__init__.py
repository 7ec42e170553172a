"""Running a submission on a phase, under the deadline."""
