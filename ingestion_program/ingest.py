"""Codabench starts this with the input data, the output folder and the submission."""

from decaybench.runtime.ingestion.program import main

if __name__ == "__main__":
    raise SystemExit(main())
