"""The site's answers, as far as we read them, under its own names. Their text is made safe to print."""

from datetime import UTC, datetime
from typing import Annotated, Any, Literal
from uuid import UUID

from pydantic import AfterValidator, AwareDatetime, BaseModel, Field, FiniteFloat

from decaybench.runtime.errors import InputError, choices, excerpt
from decaybench.runtime.formats.run_record import printable

Text = Annotated[str, AfterValidator(printable)]


class Token(BaseModel):
    token: str = Field(repr=False)


class Profile(BaseModel):
    username: Text


class Page(BaseModel):
    count: int
    next: str | None
    results: list[dict[str, Any]]


class Identified(BaseModel):
    id: int


class Phase(Identified):
    index: int
    name: Text
    start: AwareDatetime
    end: AwareDatetime | None
    status: Literal["Previous", "Current", "Next"]
    """By the site's clock."""
    hide_output: bool
    max_submissions_per_person: int | None
    used_submissions_per_person: int
    """By the account that asked."""


class Column(BaseModel):
    key: Text


class Leaderboard(BaseModel):
    submission_rule: Text
    columns: list[Column]


class Titled(Identified):
    title: Text


class Competition(Titled):
    published: bool
    phases: list[Phase] = Field(min_length=1)
    leaderboards: list[Leaderboard]
    """Empty for a participant if the leaderboard is hidden."""
    participant_status: Text | None = None
    auto_run_submissions: bool = True
    fact_sheet: object = None
    secret_key: str | None = Field(default=None, repr=False)

    @property
    def is_organizer(self) -> bool:
        """Whether the account that asked is one."""
        return self.secret_key is not None

    def phases_named(self, name: str) -> list[Phase]:
        """In any case, and by the start of a name too, so that `dev` finds Development."""
        wanted = name.strip().casefold()
        whole = [phase for phase in self.phases if phase.name.casefold() == wanted]
        return whole or [phase for phase in self.phases if phase.name.casefold().startswith(wanted)]

    def phase(self, name: str | None = None) -> Phase:
        """The phase of that name, or else the first."""
        if name is None:
            return min(self.phases, key=lambda phase: phase.index)
        found = self.phases_named(name)
        if len(found) != 1:
            raise InputError(
                f"competition {self.id} has {'more than one' if found else 'no'} phase {excerpt(name)}: "
                f"{choices(name, (phase.name for phase in self.phases))}"
            )
        return found[0]


class Publication(BaseModel):
    published: bool


class UploadSlot(BaseModel):
    key: UUID
    sassy_url: str = Field(repr=False)


class StoredBundle(Identified):
    key: UUID
    name: str
    file_name: str
    file_size: float | None
    competition: Identified | None


class UnpackingJob(BaseModel):
    status_id: int


class Unpacking(BaseModel):
    status: str | None
    details: Text | None
    resulting_competition: int | None


class Permission(BaseModel):
    can: bool
    reason: Text | None


class Score(Identified):
    index: int
    column_key: Text
    score: FiniteFloat


class Submission(Identified):
    owner: Text
    phase: int
    parent: int | None
    filename: Text
    created_when: AwareDatetime
    status: Text
    status_details: Text | None
    on_leaderboard: bool
    is_soft_deleted: bool
    scores: list[Score]

    @property
    def score_values(self) -> dict[str, float]:
        return {score.column_key: score.score for score in sorted(self.scores, key=lambda s: s.index)}


class StoredFile(BaseModel):
    name: str
    data_file: str = Field(repr=False)


class SubmissionFiles(BaseModel):
    data_file: str = Field(repr=False)
    logs: list[StoredFile]


def time_text(moment: datetime) -> str:
    return f"{moment.astimezone(UTC):%Y-%m-%d %H:%M} UTC"
