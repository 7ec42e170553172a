"""Interchanges between problems of one template, on a real model."""

from collections.abc import Mapping, Sequence
from itertools import product
from typing import Any

import numpy as np
import torch

from decaybench.evidence.explain import instances
from decaybench.evidence.explain.das import Mix, Swapped, Training
from decaybench.evidence.explain.instances import Counterfactual
from decaybench.evidence.explain.journal import Journal
from decaybench.evidence.explain.locating import locate
from decaybench.evidence.explain.network import Network, Reading, states_at
from decaybench.evidence.explain.sites import Site
from decaybench.evidence.explain.study import Study
from decaybench.measuring.measurements import Question
from decaybench.problems.dice import Dice
from decaybench.problems.drawing import Problem
from decaybench.runtime.metrics import Codes, Floats

SPLITS = {"fit": 1.5, "calibration": 0.5, "test": 1.0}
"""At most so many pairs in each, as multiples of --pairs."""
MIN_SPLIT_PAIRS = 4
MIN_PROBABILITY = 0.5


def locate_in_model(study: Study, network: Network, journal: Journal) -> dict[str, Any]:
    if study.template is None:
        reason = "the competition has no training template with a step that its wording hides, and a bundle has none"
        return {"status": "not_run", "reason": reason}
    drawn = instances.draw_instances(study.template)
    texts, answers = [problem.text for problem in drawn], [problem.answer for problem in drawn]
    probabilities = journal.step(
        "Trying the template",
        lambda: network.runner.answer_probabilities(texts, answers, study.temperature).tolist(),
    )
    solved = [index for index, probability in enumerate(probabilities) if probability >= MIN_PROBABILITY]
    usable = instances.counterfactuals(drawn, solved)
    splits = _split_by_base(usable, study.wishes.n_pairs)
    findings = {
        "template": study.template.name,
        "example": texts[0],
        "formulas": {name: study.template.steps[name] for name in instances.hidden_steps(study.template)},
        "n_instances": len(drawn),
        "n_solved": len(solved),
        "n_usable_pairs": len(usable),
    }
    if min(map(len, splits.values())) < MIN_SPLIT_PAIRS:
        reason = (
            f"the model solves {len(solved)} of {len(drawn)} problems of {study.template.name}, which give only "
            f"{len(usable)} usable pairs. Choose another --template"
        )
        return {"status": "not_run", "reason": reason, **findings}
    task = TemplateInterchanges(network, drawn, splits)
    return {
        "status": "located",
        **findings,
        **locate(task, Training(), journal, exhaustive=study.wishes.exhaustive),
    }


def _split_by_base(usable: Sequence[Counterfactual], n_pairs: int) -> dict[str, list[Counterfactual]]:
    """No problem is a base in two splits."""
    dice = Dice("interchanges")
    bases, shuffled = dice.shuffled(sorted({pair.base for pair in usable})), dice.shuffled(usable)
    cuts = np.cumsum([0, *SPLITS.values()]) / sum(SPLITS.values()) * len(bases)
    return {
        name: [pair for pair in shuffled if pair.base in bases[round(low) : round(high)]][
            : round(share * n_pairs)
        ]
        for (name, share), low, high in zip(SPLITS.items(), cuts, cuts[1:], strict=False)
    }


class TemplateInterchanges:
    """A hit is the whole counterfactual answer and then no digit. Signatures use its first token alone."""

    def __init__(
        self, network: Network, problems: Sequence[Problem], splits: Mapping[str, Sequence[Counterfactual]]
    ) -> None:
        self._network, self._problems = network, problems
        self._pairs = [pair for pairs in splits.values() for pair in pairs]
        self._ends: list[dict[str, int | None]] = [
            {f"<{name}>": end for name, end in instances.operand_ends(problem).items()}
            | {"question_end": len(problem.text), "last": None}
            for problem in problems
        ]
        names = np.repeat(list(splits), [len(pairs) for pairs in splits.values()])
        self.splits: Mapping[str, Codes] = {name: np.flatnonzero(names == name) for name in splits}
        self.bases: Codes = np.array([pair.base for pair in self._pairs])
        self.sites: Sequence[Site] = [Site(*place) for place in product(network.layers, self._ends[0])]
        self.variables: Sequence[str] = instances.variables_of(problems[0].template)
        self.width: int = network.runner.config.hidden_size
        questions = [self._asked(pair, variable) for pair in self._pairs for variable in self.variables]
        questions += [self._plain(index) for pair in self._pairs for index in (pair.base, pair.source)]
        self._first_tokens = {
            q: t.answer[0] for q, t in zip(questions, network.tokenize(questions), strict=True)
        }
        self._labels = np.array(sorted(set(self._first_tokens.values())))

    def prepare(self) -> None:
        self._network.read(list(self._first_tokens))

    def wanted_change(self, variable: str, pairs: Codes) -> Floats:
        def one_hot(question: Question) -> Floats:
            return np.asarray(self._labels == self._first_tokens[question], dtype=float)

        chosen = [self._pairs[index] for index in pairs]
        return np.array([one_hot(self._asked(p, variable)) - one_hot(self._plain(p.base)) for p in chosen])

    def swap(self, site: Site, variable: str, pairs: Codes, mix: Mix) -> Swapped:
        chosen = [self._pairs[index] for index in pairs]
        bases = self._network.read([self._asked(pair, variable) for pair in chosen])
        sources = self._network.read([self._plain(pair.source) for pair in chosen])
        places = self._places(bases, [pair.base for pair in chosen], site)
        theirs = states_at(sources, site.layer, self._places(sources, [pair.source for pair in chosen], site))
        states = mix(states_at(bases, site.layer, places), theirs)
        patched = self._network.patched(bases, site.layer, places, states)
        figures = [self._figures(base, logits) for base, logits in zip(bases, patched, strict=True)]
        return Swapped(*map(torch.stack, zip(*figures, strict=True)))

    def _figures(self, base: Reading, logits: torch.Tensor) -> tuple[torch.Tensor, ...]:
        runner, answer, likeliest = self._network.runner, base.tokens.answer, logits.argmax(dim=1).tolist()
        return (
            runner.step_chances(logits, answer, 1.0).clamp(min=1e-300).log().sum(),
            torch.tensor(likeliest[:-1] == answer and likeliest[-1] not in runner.digit_tokens),
            (logits[0].softmax(dim=0) - base.logits[0].softmax(dim=0)).detach()[self._labels],
        )

    def _places(self, readings: Sequence[Reading], problems: Sequence[int], site: Site) -> list[int]:
        return [
            r.tokens.ending(self._ends[n][site.position]) for r, n in zip(readings, problems, strict=True)
        ]

    def _plain(self, index: int) -> Question:
        return Question(self._problems[index].text, self._problems[index].answer)

    def _asked(self, pair: Counterfactual, variable: str) -> Question:
        return Question(self._problems[pair.base].text, pair.answers[variable])
