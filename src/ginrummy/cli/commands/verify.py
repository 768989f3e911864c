"""`ginrummy verify`: whether a record's deals follow from their proofs."""

import typer

from ginrummy.cli.inputs import RecordFile, record_answers
from ginrummy.cli.output import JsonFlag, print_json, print_line
from ginrummy.records import verify_record


def command(file: RecordFile, as_json: JsonFlag = False) -> None:
    """Check that a record's decks and cut follow from their proofs.

    Exits with 1 where they do not, and with 2 for a record that has no proofs or cannot be replayed.
    """
    all_fair = True
    for found in record_answers(file, verify_record):
        problems = [str(problem) for problem in found]
        all_fair &= not problems
        if as_json:
            print_json({"fair": False, "problems": problems} if problems else {"fair": True})
        elif problems:
            print_line("Not fair.", "bold red")
            print_line("\n".join(problems))
        else:
            print_line("Fair. The cut and every deck follow from the commitments and the contributions.")
    if not all_fair:
        raise typer.Exit(1)
