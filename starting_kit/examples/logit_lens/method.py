"""The logit lens: how early does the model settle on its next token?"""

import numpy as np
import torch
from numpy.typing import ArrayLike

from decaybench import Cases, RidgeProbe


@torch.no_grad()
def features(problems: Cases) -> np.ndarray:
    states = torch.as_tensor(problems.states(layers=range(-12, 0)))  # (problems, layers, width)
    model = problems.model
    states = states.to(model.device, model.dtype)
    norm, head = model.get_decoder().norm, model.get_output_embeddings()  # GPT-2 calls its norm ln_f
    chosen, columns = head(states[:, -1]).argmax(dim=1, keepdim=True), []
    for layer in [*map(norm, states[:, :-1].unbind(1)), states[:, -1]]:  # the last is normed already
        logprobs = head(layer).float().log_softmax(dim=1)
        columns += [logprobs.gather(1, chosen)[:, 0], logprobs.max(dim=1).values]
    return torch.stack(columns, dim=1).cpu().numpy()


class Method:
    def fit(self, cases: Cases, decay: np.ndarray) -> None:
        assert cases.training is not None  # it is None only in predict
        groups, families = cases.training["group"], cases.table["permutation_type"]
        self.probe = RidgeProbe("rbf").fit(cases.by_row(features(cases.problems())), decay, groups, families)

    def predict(self, cases: Cases) -> ArrayLike:
        return self.probe.predict(cases.by_row(features(cases.problems())), cases.table["permutation_type"])
