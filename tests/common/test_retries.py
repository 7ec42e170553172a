"""Plain functions. measurement/test_server.py has async requests to a server."""

import time
from email.utils import formatdate
from unittest.mock import Mock

import pytest

from decaybench.common.deadline import NEVER
from decaybench.common.retries import TransientError, retried, retry_after_seconds


@pytest.fixture
def pauses(monkeypatch):
    monkeypatch.setattr(time, "sleep", (slept := []).append)
    return slept


def test_pauses_double_up_to_a_minute_and_the_last_fault_is_raised(pauses):
    with pytest.raises(TransientError, match="8"):
        retried(Mock(side_effect=[TransientError(str(n)) for n in range(20)]), 9)()
    assert all(
        most / 2 <= pause <= most for pause, most in zip(pauses, [1, 2, 4, 8, 16, 32, 60, 60], strict=True)
    )


def test_the_servers_pause_is_kept_but_never_past_the_deadline(pauses):
    attempt = Mock(side_effect=[TransientError("", 30), TransientError("", 9999), "done"])
    assert retried(attempt, 3, NEVER.within(1000))() == "done"
    assert pauses == [30, pytest.approx(1000, abs=100)]


@pytest.mark.parametrize(("error", "deadline"), [(KeyError(), NEVER), (TransientError(""), NEVER.within(0))])
def test_nothing_is_repeated_after_another_error_or_the_deadline(pauses, error, deadline):
    with pytest.raises(type(error)):
        retried(Mock(side_effect=[error, "done"]), 3, deadline)()


def test_retry_after_is_seconds_or_a_date():
    assert retry_after_seconds(formatdate(time.time() + 1000, usegmt=True)) == pytest.approx(1000, abs=30)
    assert [retry_after_seconds(header) for header in ("7", "-1", "soon", None)] == [7, 0, 0, 0]
