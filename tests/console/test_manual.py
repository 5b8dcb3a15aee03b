"""The goals that docs/console.md shows, as they stand."""

import re
from pathlib import Path

from chill.files import read_text


def test_each_goal_succeeds(command, geo_file):
    goals = re.findall(r"^\?- (.*)\.$", read_text(Path(__file__).parents[2] / "docs/console.md"), re.M)
    script = "".join(f"{goal}, writeln(succeeded).\n" for goal in goals)
    done = command("console", "--model", geo_file, input=script)
    assert done.stdout.count("succeeded") == len(goals) > 0, done.stdout + done.stderr
    assert "No answer" not in done.stdout + done.stderr
