"""tests/system/windows.sh runs the launcher for Windows, and .ci/bare this one's set-up."""

import shutil
import subprocess
from pathlib import Path


def test_with_no_python_it_says_where_to_get_it(tmp_path):
    (tmp_path / "dirname").symlink_to(shutil.which("dirname"))
    launcher = Path(__file__).parents[1] / "Quizring.command"
    done = subprocess.run([launcher], env={"PATH": str(tmp_path)}, input="", capture_output=True, text=True)
    assert (done.returncode, "python.org/downloads" in done.stdout) == (1, True)
