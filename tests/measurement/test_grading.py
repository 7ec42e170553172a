import json
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from decaybench.measurement.grading import answer_in_solution, final_answer, is_correct
from support.official import OFFICIAL_DATA, needs_official_data


@pytest.mark.parametrize(
    ("reply", "right", "wrong"),
    [
        ("So 3 + 4 = 7.\nANSWER: 7", "7", "4"),
        ("**ANSWER: -12**", "-12", "12"),
        ("ANSWER: \N{MINUS SIGN}12.", "-12", "12"),
        ("**Final answer:**\n\\[\n120\n\\]", "120", "12"),
        ("\\[\\text{ANSWER: } 50.\\]", "50", "5"),
        ("\\[\\boxed{ANSWER\\;:\\;201}\\]", "201", "1"),
        ("\\boxed{\\text{ANSWER: }15.788}", "15.788", "788"),
        ("First \\boxed{3}, but no.\nANSWER: 4", "4", "3"),
        ("ANSWER: 3\nWait: it is \\boxed{4}, for all 9 cases.", "4", "3"),
        ("ANSWER: 1,000", "1000", "0"),
        ("\\boxed{88\\,638}", "88638", "638"),
        ("\\boxed{1{,}234{,}567}", "1234567", "567"),
        ("\\boxed{(1,100)}", "(1, 100)", "1100"),
        ("ANSWER: 007", "7", "70"),
        ("ANSWER: 3/4", "\\frac{3}{4}", "4"),
        ("\\boxed{\\dfrac{6}{8}}", "0.75", "6"),
        ("\\boxed{-\\frac{1}{2}}", "-1/2", "1/2"),
        ("ANSWER: $2^{10}$", "1024", "10"),
        ("\\boxed{x = 5}", "5", "6"),
        ("\\boxed{2\\sqrt{2}}", "\\sqrt{8}", "2"),
        ("ANSWER: 15.0", "15", "0"),
        ("ANSWER: \\$18", "18", "8"),
        ("ANSWER: 12 apples in 3 bags", "12", "3"),
        ("\\boxed{12 \\text{ cm}}", "12", "1"),
        ("\\boxed{45^\\circ}", "45", "4"),
        ("Answer: There are 12 apples.", "12", "1"),
        ("The answer is 17, since 14 + 3 is that.", "17", "3"),
        ("She had 9.\nNow she has 9 - 2 = 7 left.", "7", "2"),
        ("<think>ANSWER: 1</think>\nANSWER: 2", "2", "1"),
        ("it is \\boxed{1}</think>It comes to 2.", "2", "1"),
        ("<|channel|>analysis<|message|>\\boxed{1}<|end|><|channel|>final<|message|>2", "2", "1"),
        ("\\boxed{12}\n**Answer:** There are 12 ways to choose 3 balls.", "12", "3"),
        ("\\boxed{5}\nTo check the answer: 5*3 = 15, as required.", "5", "15"),
        ("**Final Answer:** The remainder is **4** when divided by 7.", "4", "7"),
        ("ANSWER: 0 (no solutions)", "0", "NaN"),
        ("ANSWER: 143 \N{WHITE HEAVY CHECK MARK}", "143", "14"),
        ("ANSWER: \N{EN DASH}5", "-5", "5"),
        ("ANSWER: <143>", "143", "14"),
        ("ANSWER: NaN", "no solution", "0"),
        ("\\boxed{\\text{No such 4-digit number exists}}", "nan", "4"),
        ("Since 5 > 3, the system has no integer solutions.", "NaN", "3"),
        ("ANSWER: x = 5; there is no other solution", "5", "NaN"),
        ("\\boxed{x = \\sqrt{2} \\text{ (no further real solutions)}}", "\\sqrt{2}", "NaN"),
        ("So there is no other solution than 5.", "5", "NaN"),
        ("ANSWER: 5; see step 2", "5", "2"),
        ("The answer is equal to 12 apples for 3 people.", "12", "3"),
        ("Answer: There are 12 ways to choose 3 balls.", "12", "3"),
        ("Answer: The remainder is 4 when divided by 7.", "4", "7"),
        ("Answer: The price if there are 3 pears in a bag is 12.", "12", "3"),
        ("Answer: If there are 3 pears for 2 people, each pays 6.", "6", "3"),
        ("\\boxed{3 \\text{ quarters}}", "3/4", "4"),
        ("ANSWER: 2 thirds of the cake", "\\frac{2}{3}", "3"),
        ("She needs coins.\nANSWER: 3 quarters", "3", "4"),
        ("There is no solution below 5.\nANSWER: 5", "5", "NaN"),
    ],
)
def test_the_final_answer_is_graded(reply, right, wrong):
    assert is_correct(final_answer(reply), right)
    assert not is_correct(final_answer(reply), wrong)


@pytest.mark.parametrize("reply", ["", " \n", "I give up.", "<think>It is \\boxed{5}, or", "ANSWER:"])
def test_a_reply_may_have_no_answer(reply):
    assert final_answer(reply) is None
    assert not is_correct(None, "NaN")


@pytest.mark.parametrize(
    "hedge", ["3 or 4", "3, 4", "3 + 4", "3 plus 4", "3 maybe 4", "3 thousand", "3 factorial", "3 squared"]
)
def test_a_hedge_is_not_either_answer(hedge):
    assert not any(is_correct(final_answer(f"ANSWER: {hedge}"), answer) for answer in "34")


@given(st.integers(-(10**30), 10**30), st.sampled_from(["ANSWER: {:,}", "\\boxed{{{}}}", "It is {:,}."]))
def test_integers_equal_only_themselves(number, form):
    answer = final_answer(form.format(number))
    assert [is_correct(answer, str(number + step)) for step in (-1, 0, 1)] == [False, True, False]


@needs_official_data
@pytest.mark.parametrize(
    ("log", "accuracy"),
    [
        ("reference___eval=gpt-oss", 0.45),
        ("rephrase*eval=gpt-oss", 0.51),
        ("reference___eval=gpt-5.2", 0.68),
        ("rephrase*eval=gpt-5.2", 0.67),
    ],
)
def test_public_logs_give_their_known_accuracy(log, accuracy):
    (path,) = (OFFICIAL_DATA / "logs" / "predictions").glob(f"*{log}*")
    rows = [json.loads(line) for line in path.read_bytes().splitlines()]
    grades = [is_correct(final_answer(row["prediction"] or ""), str(row["answer"])) for row in rows]
    assert fmean(grades) == accuracy


@needs_official_data
def test_each_gsm8k_solution_meets_its_own_key_and_not_the_next_number():
    for line in (OFFICIAL_DATA / "problems" / "gsm8k_test.jsonl").read_bytes().splitlines():
        solution = json.loads(line)["answer"]
        number = int(solution.split()[-1].replace(",", ""))
        assert answer_in_solution(solution) == str(number)
        assert [is_correct(final_answer(solution), str(number + step)) for step in (0, 1)] == [True, False]
