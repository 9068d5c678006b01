import json
import subprocess
import sys

from core.engine import LONGEST_REQUEST
from tests.core.players.positions import request

REQUEST = request("gin", "AS 2S 3S 7C 7H 9D TD QH KH 4C", "upcard 7D")


def test_every_line_gets_one_answer_whatever_it_holds(command):
    lines = [REQUEST.encode(), b"", b"\xff\xfe\r{", b"x" * 3 * LONGEST_REQUEST, REQUEST.encode()]
    answers = command("engine --level club", stdin=b"\r\n".join(lines)).answers
    assert [next(iter(it)) for it in answers] == ["move", "error", "error", "error", "move"]


def test_an_answer_comes_before_the_input_ends():
    call = [sys.executable, "-m", "app", "engine", "--level", "vintage"]
    with subprocess.Popen(call, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as engine:
        print(REQUEST, file=engine.stdin, flush=True)
        assert json.loads(engine.stdout.readline()) == {"move": "take"}
    assert engine.returncode == 0


def test_an_unknown_level_is_refused(command):
    assert "unknown level 'expert'" in command("engine --level expert").complaint
