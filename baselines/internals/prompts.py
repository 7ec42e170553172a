"""A problem's prompt and answer, with the part that each token plays."""

from dataclasses import dataclass

import torch

from decaybench import Cases


@dataclass(frozen=True)
class Prompt:
    ids: torch.Tensor
    start: int
    """The problem's first token."""
    last: int
    """The token that predicts the answer's first."""
    parts: dict[str, torch.Tensor]
    """Masks over the tokens. Every token is in one."""
    operands: torch.Tensor
    """A mask for each of the problem's numbers, as (numbers, tokens). With no number there is an empty one."""

    @classmethod
    def of(cls, cases: Cases, text: str, answer: str) -> "Prompt":
        prompt, tokenizer = cases.prompt(text), cases.tokenizer
        first, whole = prompt.rindex(text.strip()), prompt + answer
        tokens = tokenizer(whole, add_special_tokens=not tokenizer.chat_template, return_offsets_mapping=True)
        starts, ends = torch.tensor(tokens["offset_mapping"]).T
        digit = torch.tensor([whole[a:b].strip().isdecimal() for a, b in tokens["offset_mapping"]])
        before, after, sink = ends <= first, starts >= first + len(text.strip()), torch.arange(len(ends)) == 0
        numbers = ~before & ~after & digit
        which_number = (numbers & ~numbers.roll(1)).cumsum(0)
        return cls(
            ids=torch.tensor(tokens["input_ids"]),
            start=int(before.sum()),
            last=int((ends <= len(prompt)).sum()) - 1,
            parts={
                "numbers": numbers,
                "words": ~before & ~after & ~digit,
                "reply": after,
                "example_numbers": before & digit & ~sink,
                "example_words": before & ~digit & ~sink,
                "sink": before & sink,
            },
            operands=numbers & (which_number == torch.arange(1, max(1, int(which_number[-1])) + 1)[:, None]),
        )

    @property
    def answer(self) -> torch.Tensor:
        return self.ids[self.last + 1 :]
