"""A program's command, as the worker would run it."""

import pytest
import yaml

from support.foreign_bundle import Checker, assert_only


@pytest.fixture
def check(tmp_path):
    def of_command(program, command):
        return Checker(tmp_path)(files={f"{program}/metadata.yaml": yaml.safe_dump({"command": command})})

    return of_command


@pytest.mark.parametrize(
    ("program", "command"),
    [
        ("ingest", "python3 $ingestion_program/run.py $input/x.csv $predictions $submission_program"),
        ("ingest", "python3 -u /app/program/run.py /app/input_data/ /app/output/"),
        ("ingest", "python3 $submission_program/main.py"),
        ("score", "env SEED=1 /usr/bin/python3 run.py --labels=$hidden $shared $predictions"),
        ("score", "python3 -m package.module"),
    ],
)
def test_sound_commands(check, program, command):
    assert check(program, command) == []


@pytest.mark.parametrize(
    ("program", "command", "words"),
    [
        ("ingest", "python3 run.py $input_data", "becomes /app/input_data_data"),
        ("score", "python3 run.py $output_dir", "becomes /app/output_dir"),
        ("ingest", "python3 run.py ${input}", "Write $input."),
        ("ingest", "python3 run.py $HOME", "no placeholder"),
        ("ingest", "python3 run.py $hidden", "ingestion container does not have"),
        ("ingest", "python3 run.py $shared", "ingestion container does not have"),
        ("score", "python3 run.py /app/input_data", "scoring container does not have"),
        ("score", "pip install x && python3 run.py", "&& is passed on"),
        ("score", "python3 run.py | tee log", "| is passed on"),
        ("score", "python3 run.py > $output/log", "> is passed on"),
        ("score", "python3 run.py $input/res/*.csv", "not expanded"),
        ("score", "SEED=1 python3 run.py", "sets no variable"),
        ("score", "source run.py", "no `source`"),
        ("score", "python3 run.py 'open", "cannot split"),
        ("score", "./run.py", "execute bits"),
        ("score", "$program/run.py", "execute bits"),
        ("score", "python3 $program/score.py", "does not hold"),
    ],
)
def test_errors(check, program, command, words):
    assert_only(check(program, command), "error", f"{program}/metadata.yaml, line 1, command", words)


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("python3  run.py", "single space"),
        ("python3 run.py\n", "on one line"),
        ("python3 run.py 'a && b'", "no quotes"),
        ("bash -c 'cd $HOME && ./run.py > log'", "no quotes"),
        ("python3 run.py --scratch $tmp", "$tmp is /app/output"),
        ("python3 $ingestion_program/run.py", "the scoring program's folder"),
    ],
)
def test_warnings(check, command, words):
    assert_only(check("score", command), "warning", "command", words)
