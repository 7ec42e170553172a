"""Waves, reminders and time-outs, with a scripted model on a clock that jumps."""

import asyncio
import selectors
from collections import Counter
from itertools import count

import pytest

from decaybench.measurement.questions import SampledReply
from decaybench.runtime.progress import silent
from decaybench.solving.attempts import REMINDERS, Tools
from decaybench.solving.log import Log, Problem
from decaybench.solving.run import attempt_all
from decaybench.solving.waves import Allowance, allowance, attempt_problem


class JumpingLoop(asyncio.SelectorEventLoop):
    """Where it would wait, its clock moves on."""

    now = 0.0

    def __init__(self):
        selector = selectors.DefaultSelector()

        def select(timeout):
            self.now += timeout
            return []

        selector.select = select
        super().__init__(selector)

    def time(self):
        return self.now


def run(coroutine):
    with asyncio.Runner(loop_factory=JumpingLoop) as runner:
        return runner.run(coroutine), runner.get_loop().time()


def attempted(write, n_attempts=16, seconds=100, max_tokens=1000, **tools):
    return run(attempt_problem("Why?", Allowance(n_attempts, seconds), Tools(write, max_tokens, **tools)))


def reply(text, n_tokens=10):
    return SampledReply(text, n_tokens, cut_off=False)


@pytest.mark.parametrize(("ratio", "n_attempts"), [(1.3, 16), (1, 16), (0.7, 8), (0.5, 4), (0.1, 2)])
def test_attempts_fall_with_the_square_of_the_time_left(ratio, n_attempts):
    assert allowance(ratio * 10 * 60, 10, 60).n_attempts == n_attempts


@pytest.mark.parametrize(
    ("left", "n_left", "seconds"), [(600, 10, 60), (660, 10, 120), (900, 10, 180), (30, 10, 3)]
)
def test_a_problem_may_use_time_that_others_saved(left, n_left, seconds):
    assert allowance(left, n_left, 60).seconds == seconds


@pytest.mark.parametrize(
    ("stated", "answer"), [("45 + 40 = 85", "85"), ("1/2 = 0.5", "0.5"), ("x + y = 5", "x + y = 5")]
)
def test_an_answer_that_shows_its_arithmetic_votes_for_the_result(stated, answer):
    async def write(_):
        return reply(f"The answer is {stated}.")

    attempts, _ = attempted(write, n_attempts=2)
    assert [each.answer for each in attempts] == [answer] * 2


def test_four_roots_that_agree_stop_the_rest():
    delays = count(1)

    async def write(_):
        await asyncio.sleep(next(delays))
        return reply("The answer is 5.")

    attempts, seconds = attempted(write)
    assert [each.finish_reason for each in attempts] == ["stop"] * 4 + ["agreed"] * 4 and seconds == 4


def test_roots_that_are_graded_as_single_samples_all_finish():
    delays = count(1)

    async def write(_):
        await asyncio.sleep(5 * next(delays))
        return reply("The answer is 5.")

    attempts, _ = run(attempt_problem("Why?", Allowance(16, 100), Tools(write, 1000), finish_roots=True))
    assert [each.finish_reason for each in attempts] == ["stop"] * 8


@pytest.mark.parametrize(
    ("start", "mark"),
    [
        ("[THINK]", "[/THINK]"),
        ("<|channel|>analysis<|message|>", "final<|message|>"),
        ("<think>a</think>", "now.\n"),
    ],
)
def test_the_last_reminder_ends_an_open_think_block_and_its_answer_outranks_a_guess(start, mark):
    async def write(continuation):
        if continuation.start.endswith(f"{mark}The answer is"):
            return reply(" as follows:\n\\boxed{7}\nNo, \\boxed{8}")
        text = "" if continuation.start else f"{start}Maybe \\boxed{{3}}.\n"
        return SampledReply(text, continuation.max_tokens, cut_off=True)

    assert attempted(write, 2)[0][0].answer == "7"


def test_without_agreement_a_second_wave_writes_on_from_saved_steps():
    answers, asked = count(), []

    async def write(continuation):
        asked.append(continuation)
        return reply(f"1 + 1 = 2\n2 + 2 = 5\n3 + 3 = 6\nThe answer is {next(answers)}.")

    attempts, _ = attempted(write, 11)
    assert [(each.wave, each.root) for each in attempts[7:]] == [(1, 7), (2, 0), (2, 1), (2, 2)]
    assert [each.start for each in asked] == [""] * 8 + ["1 + 1 = 2\n"] * 3
    assert len({each.seed for each in asked}) == 11


@pytest.mark.parametrize(
    ("seconds_per_token", "max_tokens"), [(0, 1000), (0.1, 100_000)], ids=["tokens", "time"]
)
def test_reminders_grow_firmer_until_a_rambling_model_answers(seconds_per_token, max_tokens):
    async def write(continuation):
        if continuation.start.endswith("The answer is"):
            return SampledReply(" 5.\nOr 6", 5, cut_off=True)
        await asyncio.sleep(seconds_per_token * continuation.max_tokens)
        return SampledReply("so\n" * continuation.max_tokens, continuation.max_tokens, cut_off=True)

    (attempt, _), _ = attempted(write, 2, max_tokens=max_tokens, opening="<think>")
    whole = 750 if seconds_per_token else 1000
    shares = [attempt.text.partition(words)[0].count("so\n") / whole for words in REMINDERS.values()]
    assert shares == pytest.approx(list(REMINDERS), abs=0.025)
    assert attempt.answer == "5" and attempt.text.endswith("</think>\n\nThe answer is 5.\nOr 6")


def test_a_call_that_waits_for_other_attempts_does_not_force_an_early_answer():
    async def write(continuation):
        if continuation.start:
            return reply("The answer is 5.")
        await asyncio.sleep(20)  # behind another batch, and then cut short for another attempt's reminder
        return SampledReply("So\n", 1, cut_off=True)

    attempts, _ = attempted(write, 2)
    assert [each.text for each in attempts] == ["So\nThe answer is 5."] * 2


def test_a_slow_model_is_asked_for_its_answer_in_time():
    async def write(continuation):
        await asyncio.sleep(0.5 * continuation.max_tokens)
        text = " 5.\n" if continuation.start.endswith("The answer is") else "so\n"
        return SampledReply(text, continuation.max_tokens, cut_off=True)

    assert [each.answer for each in attempted(write, 2)[0]] == ["5"] * 2


def test_a_reply_that_never_ends_abstains():
    async def write(continuation):
        return SampledReply("7 " * continuation.max_tokens, continuation.max_tokens, cut_off=True)

    attempts, _ = attempted(write, 2)
    assert [(each.finish_reason, each.answer, each.tokens) for each in attempts] == [
        ("length", None, 920 + 32)
    ] * 2


def test_code_is_run_in_place_of_the_output_that_the_model_makes_up_and_a_branch_replays_it():
    calls = []

    async def write(continuation):
        if "a = 2" not in continuation.start:
            return reply("```python\na = 2\n```\n```output\nmade up\n```\nThe answer is 0.")
        if "a * 3" not in continuation.start:
            return reply("```python\na * 3\n```")
        return reply(f"The answer is {continuation.seed}.")

    async def run_cell(earlier, code):
        calls.append((tuple(earlier), code))
        return True, "6"

    attempts, _ = attempted(write, 9, run_cell=run_cell)
    assert "made up" not in attempts[0].text and attempts[8].checks == [True, True]
    assert Counter(calls) == {((), "a = 2\n"): 8, (("a = 2\n",), "a * 3\n"): 9}


def test_with_hanging_and_crashing_attempts_every_problem_is_answered_in_time(tmp_path):
    calls, warnings = count(), []

    async def write(continuation):
        kind = next(calls) % 8
        if kind < 3:
            await asyncio.sleep(10**9)
        if kind < 6:
            raise RuntimeError("out of luck")
        await asyncio.sleep(0.1)
        return reply(f"The answer is {continuation.problem}.")

    log = Log([Problem(id=f"p{n}", problem=str(n)) for n in range(1, 21)], tmp_path / "answers.csv")
    _, seconds = run(attempt_all(log, Tools(write, 100), 0, 100, silent, warnings.append))
    assert seconds <= 100 and "out of luck" in warnings[0]
    assert (tmp_path / "answers.csv").read_text().split() == [
        "id,answer",
        *(f"p{n},{n}" for n in range(1, 21)),
    ]
    reasons = {row["finish_reason"] for problem in log.problems for row in log.attempts(problem)}
    assert {"stop", "timeout", "failed"} <= reasons
