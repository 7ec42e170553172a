"""Running submissions on a phase, and the leaderboard that comes of it."""
