"""Codabench starts this with the labels and predictions, the output folder and the submission."""

from decaybench.runtime.scoring.program import main

if __name__ == "__main__":
    raise SystemExit(main())
