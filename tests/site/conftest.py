import io
import sys
from dataclasses import dataclass

import pytest

from decaybench.cli import app as program
from decaybench.codabench.site import polling, transport
from support.codabench_site import SECRET_KEY, TOKENS, scripted_site


@pytest.fixture(autouse=True)
def site(monkeypatch, tmp_path):
    """Every test names this loopback site, and ends by checking that its storage host got no token."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(transport, "FIRST_PAUSE", 0)
    monkeypatch.setattr(polling, "FIRST_PAUSE", 0)
    with scripted_site() as site:
        monkeypatch.setenv("CODABENCH_URL", site.url)
        yield site
    for request in site.requests:
        if request.host == "storage":
            assert "Authorization" not in request.headers
            assert not any(token in repr(request) for token in TOKENS.values())


@dataclass
class Printed:
    out: str
    err: str
    status: int

    @property
    def error(self):
        """The one line that ends a refused command."""
        assert self.err.count("error: ") == 1 and self.err.splitlines()[-1].startswith("error: "), self.err
        return self.err.splitlines()[-1]


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
def run(monkeypatch, capsys):
    """Runs `decaybench codabench` in this process, and insists on its exit status and on no secret in its output."""
    monkeypatch.setattr(program, "exit_on_termination", lambda: None)
    monkeypatch.setattr("getpass.getpass", lambda prompt: input())

    def run(*arguments, user="organizer", token=None, typed=None, status=0):
        monkeypatch.setenv("CODABENCH_TOKEN", TOKENS.get(user, "") if token is None else token)
        monkeypatch.setattr(sys, "argv", ["decaybench", "codabench", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.StringIO() if typed is None else Terminal(typed))
        with pytest.raises(SystemExit) as ending:
            program.main()
        printed = Printed(*capsys.readouterr(), ending.value.code)
        whole = printed.out + printed.err
        assert status is None or ending.value.code == status, whole
        assert not any(secret in whole for secret in (*TOKENS.values(), SECRET_KEY, "SIGNED", " pass\n"))
        assert whole.replace("\n", "").isprintable(), whole
        return printed

    return run
