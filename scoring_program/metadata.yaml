command: python3 $program/score.py $input $output $submission_program
