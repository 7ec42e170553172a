"""How far a method went to make its predictions, as the leaderboard shows it."""

from enum import IntEnum

READS_KEY = "reads"


class Reads(IntEnum):
    """Each includes those before it. Codabench's leaderboard takes only numbers."""

    TEXT = 0
    STORED = 1
    """Stored states, answers or replies."""
    ORIGINALS = 2
    """It ran the model on the competition's own problems, or looked at the weights."""
    OTHER_TEXTS = 3

    @property
    def words(self) -> str:
        return self.name.lower().replace("_", " ")
