"""Source text of small submissions."""

import textwrap

RISING = "[row / 100 for row in range(len(cases))]"


def method(body=f"return {RISING}", top=""):
    """A method.py whose `predict` has this body."""
    indented = textwrap.indent(textwrap.dedent(body).strip(), " " * 8)
    return f"{top}\nclass Method:\n    def predict(self, cases):\n{indented}\n"
