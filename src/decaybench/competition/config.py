"""competition.yaml, as far as decaybench reads it. The defaults are Codabench's own.

Little is required here, so that a starting kit's outline opens too. `decaybench check` judges the whole file.
"""

from typing import Any, Self

from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt

from decaybench.runtime.formats.yaml_files import yaml_text

COMPETITION_FILE = "competition.yaml"
DEFAULT_TIME_LIMIT = 600


class _OpenSchema(BaseModel):
    """Keys that are not listed are kept as they are, and reach the bundle."""

    model_config = ConfigDict(extra="allow", frozen=True, coerce_numbers_to_str=True)

    def with_keys(self, **keys: Any) -> Self:
        return self.model_copy(update=keys)


class PageConfig(_OpenSchema):
    file: str


class TaskConfig(_OpenSchema):
    index: int
    input_data: str


class PhaseConfig(_OpenSchema):
    name: str = ""
    description: str | None = None
    # Left as YAML gives them: Codabench reads a date in quotes differently from one without.
    start: object = None
    end: object = None
    tasks: list[int] = Field(min_length=1, max_length=1)
    execution_time_limit: NonNegativeInt | None = None
    max_submissions: int | None = 100
    max_submissions_per_day: int | None = 5
    hide_output: bool = False

    @property
    def time_limit(self) -> int:
        """Codabench takes 0 for the default too."""
        return self.execution_time_limit or DEFAULT_TIME_LIMIT


class ColumnConfig(_OpenSchema):
    index: int
    key: str
    title: str = ""
    computation: str | None = None


class LeaderboardConfig(_OpenSchema):
    columns: list[ColumnConfig] = Field(min_length=1)


class CompetitionConfig(_OpenSchema):
    title: str = ""
    image: str | None = None
    """The logo."""
    terms: str | None = None
    docker_image: str | None = None
    queue: str | None = None
    make_input_data_available: bool = False
    pages: list[PageConfig] = []
    tasks: list[TaskConfig]
    phases: list[PhaseConfig] = Field(min_length=1)
    leaderboards: list[LeaderboardConfig] = []

    def text(self) -> str:
        """Only the keys that were given, so that Codabench applies its own defaults."""
        return yaml_text(self.model_dump(exclude_unset=True))
