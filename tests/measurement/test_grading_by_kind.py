"""Each kind of reply that graders are known to misjudge, with the key that it meets and one that it must not."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from decaybench.measurement.grading import answer_in_solution, final_answer, grade_reply, is_correct
from decaybench.measurement.questions import Question, SampledReply

CLAUSES = [
    ("The answer is 48 in total.", "48", "4"),
    ("ANSWER: 48, as expected", "48", "4"),
    ("ANSWER: 48 (6 * 8)", "48", "2304"),
    ("ANSWER: 48 - this is 6 rows of 8", "48", "8"),
    ("The answer is 48. 6 rows hold 8 each.", "48", "8"),
    ("The answer is 48 a day, I think.", "48", "1"),
    ("The answer is about 48.", "48", "4"),
    ("The answer is $2\\sqrt{3}$, as the side is 4.", "\\sqrt{12}", "4"),
    ("Answer: The area is $2\\sqrt{3}$.", "\\sqrt{12}", "3"),
    ("The answer is \\(x^2 + 1\\) for all x.", "1 + x^2", "1"),
    ("The answer is 48 apples, whether red or green.", "48", "4"),
    ("\\boxed{\\sqrt{2} \\approx 1.41}", "\\sqrt2", "2"),
    ("ANSWER: 90 minutes (or 1.5 hours)", "90", "5"),
    ("ANSWER: 48 is the total", "48", "4"),
    ("\\boxed{n \\text{ is even}}", "n is even", "n \\text{ is odd}"),
    ("The answer is twenty-seven.", "27", "7"),
]
UNITS = [
    ("\\boxed{35\\text{ cm}^2}", "35", "1225"),
    ("ANSWER: 35 cm²", "35\\mbox{ cm}^2", "2"),
    ("ANSWER: 35 m^2", "35", "2"),
    ("\\boxed{\\frac{3}{2}\\,\\mathrm{m/s}}", "1.5", "3"),
    ("\\boxed{4.2\\text{ J}}", "4.2", "4"),
    ('ANSWER: 67" tall', "67", "6"),
    ("ANSWER: 2600g", "2600", "26"),
    ("ANSWER: $25,000/year", "25000", "25"),
    ("ANSWER: €5.50", "\\$5.5", "5"),
    ("ANSWER: -$5", "-5", "5"),
    ("ANSWER: USD 18", "18", "8"),
    ("ANSWER: 20°C", "20", "2"),
    ("ANSWER: 3", "3.0 bolts", "30"),
    ("ANSWER: 9", "9 (apples)", "8 (apples)"),
    ("ANSWER: 12.5%", "12.5", "12"),
    ("ANSWER: 50 percent", "1/2", "0.5\\%"),
    ("The answer is 7 dozen.", "7", "12"),
    ("The answer is 7 dozen eggs.", "84", "12"),
    ("\\boxed{1.5\\text{ million}}", "1,500,000", "1.5"),
    ("ANSWER: 1 1/2 cups", "1.5", "1"),
    ("\\boxed{x + 2t}", "2t + x", "x + 2"),
    ("\\boxed{2\\mathrm{e}}", "2e", "2"),
    ("\\boxed{2 xy}", "2yx", "2"),
    ("\\boxed{12^{\\text{th}}\\text{ grade}}", "12", "1"),
    ("ANSWER: 1{,}250 seats", "1250", "250"),
    ("ANSWER: 2**5", "32", "25"),
    ("\\boxed{\\ln (2) + 3/8}", "3/8 + \\ln 2", "\\ln (3) + 1/8"),
    ("\\boxed{2 (1 + \\sqrt5)}", "2 + 2\\sqrt5", "2"),
    ("\\boxed{I \\omega + 2}", "2 + I\\omega", "2"),
    ("ANSWER: 2√3", "\\sqrt{12}", "3"),
    ("ANSWER: 2*pi", "2\\pi", "2"),
]
TAGS = [
    ("ANSWER: 17<eos>", "17", "1"),
    ("ANSWER: 17</s>", "17", "1"),
    ("ANSWER: 17<|im_end|>\n", "17", "1"),
    ("So it is 17.<\uff5cend\u2581of\u2581sentence\uff5c>", "17", "1"),
    ("<answer>\n17\n</answer>", "17", "1"),
    ("<answer>17</answer> I used 3 steps.", "17", "3"),
    ("<answer>\nWe add 9 and 8.\nThat makes 17.\n</answer>", "17", "8"),
    ("<answer>\n9 + 8 is \\boxed{17}\n</answer>", "17", "8"),
    ('{"steps": "9 + 8", "answer": "17"}', "17", "8"),
    ("ANSWER: <NaN>", "NaN", "0"),
]
HASHES = [
    ("Ann can run #### 50 miles in 7 hours.", "50", "7"),
    ("5 * 10 = <<5*10=50>>50\n#### 50\nThat took 7 steps.", "50", "7"),
    ("Answer: #### 20%", "20", "2"),
    ("She watched #### 3 30-minute episodes.", "3", "30"),
    ("#### 1. Count them\nThere are 50.", "50", "1"),
    ("#### Step 2\nThere are 50.", "50", "2"),
    ("#### Final Answer\n50 miles in 7 hours", "50", "7"),
    ("#### 18\nThe answer is: 20", "20", "18"),
]
UNMARKED = [
    ("So she makes $18.\nAsk if anything is unclear!", "18", "1"),
    ("So she makes $18.\n\nI hope this helps.\nHave a nice day.", "18", "1"),
    ("So she makes $18. Let me know if you want 2 more examples.", "18", "2"),
    ("So she runs **50 miles** in 7 hours.", "50", "7"),
    ("In **7 hours** she runs **50 miles**.", "50", "7"),
    ("**Step 3:** She runs 50 miles.", "50", "3"),
    ("**Step 3**: She runs 50 miles.", "50", "3"),
    ("So the side is\n\\[\ns = 2\\sqrt{3}\n\\]", "\\sqrt{12}", "3"),
    ("Pens cost $5 and books cost $6.", "6", "5"),
    ("So 16 fans back runner #12.", "16", "12"),
    ("She owes -$5.", "-5", "5"),
    ("It takes 2^10 steps.", "1024", "10"),
]
NUMBERS = [
    ("\\boxed{0.0000001}", "10^{-7}", "0.0000004"),
    ("\\boxed{0.0000001}", "\\frac{1}{10000000}", "0"),
    ("\\boxed{2.88 \\times 10^{-19}}", "0.000000000000000000288", "2.9e-19"),
    ("ANSWER: 1e-7", "0.0000001", "\\frac{1}{2500000}"),
    ("\\boxed{\\frac{\\sqrt2}{2} \\cdot 10^{-20}}", "10^{-20}/\\sqrt2", "\\sqrt3 \\cdot 10^{-20}"),
    ("\\boxed{(1, 0.0000001)}", "(1, 10^{-7})", "(1, 0.0000004)"),
    ("ANSWER: 0.333333", "1/3", "0.3333"),
    ("ANSWER: 18.000000000000004", "18", "18.0001"),
    ("\\boxed{52_{10}}", "52", "52_8"),
    ("\\boxed{52_{8}}", "52_8", "42"),
    ("\\boxed{52}", "52_8", "53_8"),
    ("ANSWER: 52 (base 8)", "52_8", "52_{10}"),
    ("\\boxed{52_{\\text{eight}}}", "52_8", "52_{10}"),
    ("\\boxed{1A_{16}}", "1A_{16}", "1B_{16}"),
]
TIMES = [
    ("He lit it at #### 2:00 pm.", "2", "0"),
    ("They arrive at 4:30 PM.", "\\text{4:30 p.m.}", "4:30 am"),
    ("ANSWER: 16:30", "4:30 pm", "4:30 am"),
    ("ANSWER: 4:30", "4:30 pm", "2:15"),
    ("ANSWER: 2:30 pm", "14:30", "2"),
    ("ANSWER: 3:4", "\\frac{3}{4}", "4:3"),
]
LISTS = [
    ("ANSWER: 1, -2", "-2,1", "-2"),
    ("ANSWER: 3 and 1", "1,3", "13"),
    ("\\boxed{(-10,-9), (45,2)}", "(45,2),(-10,-9)", "(45,2)"),
    ("ANSWER: x = 1 or x = -2", "-2,1", "1"),
    ("The answer is $-2$ and $1$.", "-2,1", "1"),
    ("So $\\boxed{-2}$ and $\\boxed{1}$.", "-2,1", "1"),
    ("So $x = \\boxed{-2}$, $x = \\boxed{1}$.", "-2, 1", "1"),
    ("\\boxed{3\\text{ cm}, 4\\text{ cm}}", "3,4", "3"),
    ("\\boxed{1, 234}", "234, 1", "1234"),
    ("\\boxed{(-2, 1)}", "(-2,1)", "(1,-2)"),
    ("The roots are -2, 0 and 1.", "-2,0,1", "1"),
    ("Answer: The solutions are $x = 1$ and $x = -2$.", "-2,1", "-2"),
    ("ANSWER: 1/2 or 0.5", "\\frac12", "2"),
    ("\\boxed{\\text{east}}", "East", "seat"),
    ("\\boxed{\\textbf{(C) } \\text{Plane}}", "\\text{(C)}", "\\text{(B)}"),
]
HEDGES = [
    "The answer is 48 or 49.",
    "The answer is either 48 or 49.",
    "The answer is between 48 and 49.",
    "The answer is 48 apples or 49 apples.",
    "The answer is 48 in total, or maybe 49.",
    "The answer is 48, but it could be 49.",
    "The answer is 48 if he stays, and 49 if he goes.",
    "The answer is not 48.",
    "The answer is more than 48.",
    "ANSWER: 48 (or 49)",
    "ANSWER: 48 or more",
    "ANSWER: 48 to 49",
    "ANSWER: 48 hours and 49 minutes",
    "ANSWER: 48 feet 49 inches",
    "ANSWER: 48 ft x 49 ft",
    "ANSWER: 48 cm + 49 cm",
    "ANSWER: 48 or no solution",
    "ANSWER: no solution or 48",
    "\\boxed{48 \\text{ or } 49}",
    "\\boxed{48} or \\boxed{49}",
    "\\boxed{\\unknown{} 48}",
    "She has 48 or 49 apples.",
    "She has **48** or **49** apples.",
    "She has $48$ or $49$ apples.",
    "#### 48 or 49",
    "That makes 48.\nWait, that is wrong.",
]
NO_SOLUTION = [
    "None",
    "N/A",
    "\\text{Not enough information}",
    "\\emptyset",
    "cannot be determined",
    "It can\N{RIGHT SINGLE QUOTATION MARK}t be determined how many of the 12 are red.",
    "Impossible to determine without the price of 1 pen",
    "The problem does not provide enough information.",
    "Insufficient data",
    "There is no real solution.",
    "The problem is unanswerable.",
    "Not determinable",
    "We cannot answer this.",
    "undefined",
]


@pytest.mark.parametrize(
    ("reply", "right", "wrong"), [*CLAUSES, *UNITS, *TAGS, *HASHES, *UNMARKED, *NUMBERS, *TIMES, *LISTS]
)
def test_a_reply_meets_its_key_and_no_other(reply, right, wrong):
    answer = final_answer(reply)
    assert (is_correct(answer, right), is_correct(answer, wrong)) == (True, False), answer


@pytest.mark.parametrize("reply", HEDGES)
def test_a_hedge_meets_no_key(reply):
    assert not any(is_correct(final_answer(reply), key) for key in ("48", "49", "0", "NaN"))


@pytest.mark.parametrize("phrase", NO_SOLUTION)
def test_each_way_of_saying_that_there_is_no_solution(phrase):
    for form in ("ANSWER: {}", "\\boxed{{{}}}", "The answer is: {}", "We know 2 + 3 = 5.\n{}"):
        assert final_answer(form.format(phrase)) == "NaN"
    assert is_correct("NaN", phrase) and not is_correct("0", phrase)


@pytest.mark.parametrize(
    "reply",
    [
        "We cannot determine it exactly, but with 5 a box it is 20.",
        "There is no solution below 19, so the least is 20.",
        "ANSWER: 20, though the price cannot be determined",
        "None of them broke, and he keeps 20.",
    ],
)
def test_a_remark_on_what_is_unknown_leaves_the_answer(reply):
    assert final_answer(reply) == "20"


MARKS = ["ANSWER: {}", "The answer is {}", "**Final answer:** {}", "So we get #### {}", "<answer>{}</answer>"]
FORMS = [
    "{}",
    "{:,}",
    "${:,}",
    "\\({}\\)",
    "**{}**",
    "{}.0",
    "{}\\text{{ km}}^2",
    "{} apples",
    "\\boxed{{{}}}",
]
REMARKS = [
    "",
    ".",
    " in total.",
    ", as expected",
    " in {} days.",
    ", since {} were left.",
    ". I took {} steps.",
]
ENDINGS = ["", "<eos>", "\n\nI hope this helps!"]
numbers = st.integers(-(10**15), 10**15)
replies = st.tuples(*map(st.sampled_from, (MARKS, FORMS, REMARKS, ENDINGS)))


@given(replies, numbers, numbers)
def test_however_it_is_dressed_a_number_equals_only_itself(parts, number, other):
    mark, form, remark, ending = parts
    answer = final_answer(
        f"First, {other}.\n" + mark.format(form.format(number) + remark.format(other)) + ending
    )
    keys = {number, number + 1, -number, other}
    assert {key for key in keys if is_correct(answer, str(key))} == {number}


@given(
    replies, st.sampled_from([" or ", ", or maybe ", " (or perhaps ", " and "]), numbers, st.integers(1, 9)
)
def test_however_it_is_dressed_a_hedge_equals_neither_number(parts, link, number, step):
    mark, form, _, ending = parts
    answer = final_answer(mark.format(form.format(number) + link + form.format(number + step)) + ending)
    assert not is_correct(answer, str(number)) and not is_correct(answer, str(number + step))


@given(st.integers(1, 999), st.integers(1, 999), st.integers(1, 40))
def test_tiny_numbers_are_told_apart(a, b, exponent):
    assert is_correct(f"{a} \\times 10^{{-{exponent}}}", f"{b}e-{exponent}") == (a == b)


@pytest.mark.parametrize(
    ("solution", "key"),
    [
        ("2+3=<<2+3=5>>5\n#### 1,005", "1005"),
        ("So $r = \\boxed{\\frac{1}{2}}$ cm, not 3.", "\\frac{1}{2}"),
        ("The roots are $\\boxed{1}$ and $\\boxed{-2}$.", "1, -2"),
    ],
)
def test_a_worked_solution_gives_its_key(solution, key):
    assert answer_in_solution(solution) == key and answer_in_solution(key) is None
    assert grade_reply(Question("", solution), SampledReply(f"ANSWER: {key}", 1, False)).grade == "right"
