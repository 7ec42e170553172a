import pytest

from decaybench.runtime.model.forward import Pass


@pytest.fixture
def passes(monkeypatch):
    """The shape of the tokens in each call of the model. A hook would change how they are batched."""
    shapes, run = [], Pass.run
    monkeypatch.setattr(
        Pass, "run", lambda self, **o: shapes.append(tuple(self._ids.shape)) or run(self, **o)
    )
    return shapes
