"""Locating a template's hidden steps in a real model: the pairs of problems, and the swaps that das.py asks for."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise, product
from typing import Any

import numpy as np
import torch

from decaybench.common.journal import Journal, Step
from decaybench.evidence.explain import counterfactuals
from decaybench.evidence.explain.counterfactuals import Counterfactual
from decaybench.evidence.explain.das import DasOptions, Mix, Swapped, locate
from decaybench.evidence.explain.patched_runs import CachedRun, Network, Site, states_at
from decaybench.evidence.explain.study import Study
from decaybench.measurement.questions import Question
from decaybench.problems.draw import Problem
from decaybench.problems.seeded_choices import Dice
from decaybench.runtime.metrics import Codes, Floats

SPLITS = {"fit": 1.5, "calibration": 0.5, "test": 1.0}
"""At most so many pairs in each, as multiples of --pairs."""
MIN_SPLIT_PAIRS = 4
MIN_PROBABILITY = 0.5
SOLVING = Step(stored_as="Trying the template", label="Trying the template")


def locate_in_model(study: Study, network: Network, journal: Journal) -> dict[str, Any]:
    if study.template is None:
        reason = "the competition has no training template with a step that its wording hides, and a bundle has none"
        return {"status": "not_run", "reason": reason}
    drawn = counterfactuals.draw_instances(study.template)
    texts, answers = [problem.text for problem in drawn], [problem.answer for problem in drawn]
    probabilities = journal.result(
        SOLVING, lambda: network.runner.answer_probabilities(texts, answers, study.temperature).tolist()
    )
    solved = [index for index, probability in enumerate(probabilities) if probability >= MIN_PROBABILITY]
    usable = counterfactuals.usable_pairs(drawn, solved)
    splits = _split_by_base(usable, study.options.n_pairs)
    findings = {
        "template": study.template.name,
        "example": texts[0],
        "formulas": {
            name: study.template.steps[name] for name in counterfactuals.hidden_steps(study.template)
        },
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
    located = locate(task, DasOptions(), journal, exhaustive=study.options.exhaustive)
    return {"status": "located", **findings, **located}


def _split_by_base(usable: Sequence[Counterfactual], n_pairs: int) -> dict[str, list[Counterfactual]]:
    """No problem is a base in two splits."""
    dice = Dice("interchanges")
    bases, shuffled = dice.shuffled(sorted({pair.base for pair in usable})), dice.shuffled(usable)
    cuts = np.cumsum([0, *SPLITS.values()]) / sum(SPLITS.values()) * len(bases)
    splits = {}
    for (name, share), (low, high) in zip(SPLITS.items(), pairwise(map(round, cuts)), strict=True):
        splits[name] = [pair for pair in shuffled if pair.base in bases[low:high]][: round(share * n_pairs)]
    return splits


class TemplateInterchanges:
    """An answer's label is its first token. Later digits are worked out at later tokens, which no site holds."""

    def __init__(
        self, network: Network, problems: Sequence[Problem], splits: Mapping[str, Sequence[Counterfactual]]
    ) -> None:
        pairs = [pair for members in splits.values() for pair in members]
        self._network = network
        self._questions = [Question(problem.text, problem.answer) for problem in problems]
        self._ends: list[dict[str, int | None]] = [
            {f"<{name}>": end for name, end in counterfactuals.operand_ends(problem).items()}
            | {"question_end": len(problem.text), "last": None}
            for problem in problems
        ]
        names = np.repeat(list(splits), [len(members) for members in splits.values()])
        self.splits: Mapping[str, Codes] = {name: np.flatnonzero(names == name) for name in splits}
        self.bases: Codes = np.array([pair.base for pair in pairs])
        self._sources = np.array([pair.source for pair in pairs])
        self.sites: Sequence[Site] = [Site(*place) for place in product(network.layers, self._ends[0])]
        self.variables: Sequence[str] = counterfactuals.variables_of(problems[0].template)
        self.width: int = network.runner.config.hidden_size

        def first_tokens(answers: Iterable[str]) -> Codes:
            questions = [Question(problems[p.base].text, a) for p, a in zip(pairs, answers, strict=True)]
            return np.array([tokens.answer[0] for tokens in network.tokenize(questions)])

        self._own = first_tokens(problems[pair.base].answer for pair in pairs)
        self._wanted = {name: first_tokens(pair.answers[name] for pair in pairs) for name in self.variables}
        self._labels = np.unique([self._own, *self._wanted.values()])

    def prepare(self) -> None:
        self._network.run([self._questions[index] for index in np.union1d(self.bases, self._sources)])

    def wanted_change(self, variable: str, pairs: Codes) -> Floats:
        wanted, own = (tokens[pairs, None] == self._labels for tokens in (self._wanted[variable], self._own))
        return np.asarray(wanted.astype(float) - own)

    def swap(self, site: Site, variable: str, pairs: Codes, mix: Mix) -> Swapped:
        bases, places = self._at(site, self.bases[pairs])
        sources, theirs = self._at(site, self._sources[pairs])
        states = mix(states_at(bases, site.layer, places), states_at(sources, site.layer, theirs))
        logits = torch.stack([own[0] for own in self._network.patched(bases, site.layer, places, states)])
        wanted = torch.tensor(self._wanted[variable][pairs])
        before = torch.stack([run.logits[0] for run in bases])
        return Swapped(
            log_likelihood=logits.log_softmax(dim=1)[range(len(pairs)), wanted],
            hits=logits.argmax(dim=1) == wanted,
            change=(logits.softmax(dim=1) - before.softmax(dim=1)).detach()[:, self._labels],
        )

    def _at(self, site: Site, problems: Codes) -> tuple[list[CachedRun], list[int]]:
        runs = self._network.run([self._questions[index] for index in problems])
        ends = [self._ends[index][site.position] for index in problems]
        return runs, [run.tokens.ending(end) for run, end in zip(runs, ends, strict=True)]
