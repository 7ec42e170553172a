"""Where release 0.1 defined `RidgeProbe`. Its pickles name this module, and load as today's probes."""

from typing import Any

import numpy as np

from decaybench.runtime.ridge import probe
from decaybench.runtime.ridge.kernels import ScaledStates
from decaybench.runtime.ridge.search import LayerFit


class RidgeProbe(probe.RidgeProbe):
    def __setstate__(self, old: dict[str, Any]) -> None:
        self.__class__ = probe.RidgeProbe
        self.__dict__ = vars(probe.RidgeProbe()) | {name: old[name] for name in old if name[0] != "_"}
        if "_solutions" not in old:
            return
        states, names = old["_training"], sorted(old["_family_means"])
        training = ScaledStates(states, np.arange(len(states)), old["_centre"], old["_scale"])
        self.families_ = None if names == ["all"] else np.array(names)
        self._overall_mean, self._state_shape = old["_mean"], states.shape[1:]
        self._intercepts = np.array([old["_family_means"][name] for name in names])
        duals = np.zeros((len(states), len(names)))
        for name, (problems, dual, intercept) in old["_solutions"].items():
            np.add.at(duals[:, names.index(name)], problems, dual)
            self._intercepts[names.index(name)] = intercept
        self._landmarks, self._weights = training, duals
        if self.kernel == "linear":
            fit = LayerFit(self.layers_, self.cv_skill_, np.empty(0), {}, training, duals, self._intercepts)
            self._landmarks = None
            self._weights, self._intercepts = fit.on_raw_states(training)
