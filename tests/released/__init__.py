"""What the first release (commit 6c168b2) stored and promised still works.

That commit made everything in `files/`. Never change those files or make them again: mend the code.
"""

import json
from pathlib import Path

FILES = Path(__file__).parent / "files"


def released(name):
    text = (FILES / name).read_text(encoding="utf-8")
    return [json.loads(line) for line in text.splitlines()] if name.endswith(".jsonl") else json.loads(text)
