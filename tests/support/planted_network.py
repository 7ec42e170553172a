"""A hand-built network that holds x and y in known rotated planes at two sites, among sites that do nothing."""

import math
from itertools import product

import numpy as np
import torch

from decaybench.evidence.explain.das import Swapped
from decaybench.evidence.explain.patched_runs import Site

N_VALUES = 7
HOMES = {"x": Site(1, "first"), "y": Site(3, "middle")}


def on_circle(values):
    angles = torch.as_tensor(values) * 2 * math.pi / N_VALUES
    return torch.stack([angles.cos(), angles.sin()], dim=1).float()


class PlantedNetwork:
    """It answers (x + y + z) mod 7. x's site also holds z, so a full swap there moves too much when z differs."""

    def __init__(self, width=16, n_pairs=384):
        rng = np.random.default_rng(0)
        self.width, self.variables = width, list(HOMES)
        self.sites = [Site(*place) for place in product(range(5), ("first", "middle", "last"))]
        self.splits = dict(
            zip(("fit", "calibration", "test"), np.split(np.arange(n_pairs), [192, 256]), strict=True)
        )
        self.bases = np.arange(n_pairs)
        base = rng.integers(0, N_VALUES, (n_pairs, 3))
        steps = np.array([rng.permutation(N_VALUES - 1)[:3] + 1 for _ in range(n_pairs)])
        steps[:, 2] *= rng.random(n_pairs) < 0.3
        self._values = (base, (base + steps) % N_VALUES)
        self.rotations = {
            name: torch.tensor(np.linalg.qr(rng.normal(size=(width, width)))[0]).float() for name in HOMES
        }
        self._states = [self._encode(values, rng) for values in self._values]

    def _encode(self, values, rng):
        states = {
            site: torch.tensor(rng.normal(0, 0.5, (len(values), self.width))).float() for site in self.sites
        }
        states[HOMES["x"]][:, :4] = torch.cat([on_circle(values[:, 0]), on_circle(values[:, 2])], dim=1)
        states[HOMES["y"]][:, :2] = on_circle(values[:, 1])
        return states | {site: states[site] @ self.rotations[name].T for name, site in HOMES.items()}

    def _log_chances(self, states):
        first, second = (states[site] @ self.rotations[name] for name, site in HOMES.items())
        x, z, y = (torch.complex(*plane.T) for plane in (first[:, :2], first[:, 2:4], second[:, :2]))
        total = torch.view_as_real(x * y * z)
        # The other sites leak a little, as real ones do.
        leak = 0.001 * sum(state[:, :N_VALUES] for state in states.values())
        return (leak - 8 * (total[:, None] - on_circle(range(N_VALUES))).square().sum(dim=2)).log_softmax(
            dim=1
        )

    def _answers(self, variable, pairs):
        base, source = (values[pairs] for values in self._values)
        column = self.variables.index(variable)
        return base.sum(axis=1) % N_VALUES, (base.sum(axis=1) + (source - base)[:, column]) % N_VALUES

    def prepare(self):
        pass

    def wanted_change(self, variable, pairs):
        before, after = self._answers(variable, pairs)
        return np.eye(N_VALUES)[after] - np.eye(N_VALUES)[before]

    def swap(self, site, variable, pairs, mix):
        base = {place: states[pairs] for place, states in self._states[0].items()}
        patched = self._log_chances(base | {site: mix(base[site], self._states[1][site][pairs])})
        wanted = torch.tensor(self._answers(variable, pairs)[1])
        change = (patched.exp() - self._log_chances(base).exp()).detach()
        return Swapped(patched[range(len(pairs)), wanted], patched.argmax(dim=1) == wanted, change)
