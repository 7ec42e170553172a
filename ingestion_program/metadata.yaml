command: python3 $program/ingest.py $input $output $submission_program
