import json
import subprocess
import sys

import pytest
from PIL import Image

from host_tests.playing import play
from pocket21 import VERSION
from pocket21_tools.cli import COMMANDS, FOR_CONTRIBUTORS, main
from pocket21_tools.hosts.replay.lines import LONGEST_LINE
from pocket21_tools.pictures import frame_image

GOOD = '{"name": "Zo\u00eb", "keys": "2 1 5 enter", "cards": "10s 9h 8d", "other": 1}'


@pytest.fixture
def replay_file(tmp_path, capsys):
    def run(content, *options):
        file = tmp_path / "in.jsonl"
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        status = main(["replay", str(file), *options])
        return status, [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return run


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_files_are_read_as_people_save_them(replay_file, encoding, newline):
    status, lines = replay_file(newline.join(["", GOOD, " ", GOOD]).encode(encoding))
    assert status == 0
    assert [(line["name"], line["hands"]) for line in lines] == [("Zo\u00eb", [["TS 8D"]])] * 2


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("keys", "not JSON"),
        ("{", "on one line"),
        ("[1]", "JSON object"),
        pytest.param("[" * 100_000, "nesting", id="deep"),
        ('{"keys": "", "name": NaN}', "not JSON"),
        ("{}", '"keys" is missing'),
        ('{"keys": [1]}', '"keys" must be a string'),
        ('{"keys": "1 HIT"}', 'unknown key "HIT"'),
        ('{"keys": "100"}', "each digit"),
        ('{"keys": "WAIT=-1"}', "needs seconds"),
        ('{"keys": "", "cards": "1S"}', 'unknown card "1S"'),
        ('{"keys": "1 1 5 ENTER", "cards": "AS AS"}', "holds no AS"),
        ('{"keys": "POWER", "cards": "AS"}', 'use "seed"'),
        ('{"keys": "", "seed": true}', '"seed" must be a whole number'),
        ('{"keys": "", "key_ms": -1}', "0 or more"),
        ('{"keys": "", "key_ms": "120"}', "whole number of milliseconds"),
        ('{"keys": "", "ask": "book"}', "a list"),
        ('{"keys": "", "ask": [["odds"]]}', "book, edge, score"),
        ('{"keys": "", "settings": {"table": "vegas"}}', '"reno", "strip"'),
        ('{"keys": "", "settings": {"deck": 2}}', 'unknown setting "deck"'),
        ('{"keys": "", "settings": {"decks": 3}}', "1, 2, 4, 6, 8"),
        ('{"keys": "", "settings": {"hole_card": 1}}', "false, true"),
        ('{"keys": "", "settings": {"minutes": 1.0}}', "0 to 240"),
        ('{"keys": "", "settings": {"table_min": 5, "table_max": 100}}', "5 and 500"),
        pytest.param("x" * (3 * LONGEST_LINE), "1,000,000", id="long"),
    ],
)
def test_a_bad_line_is_named_and_the_rest_run(replay_file, line, cause):
    status, (bad, good) = replay_file(f"\n{line}\n{GOOD}\n")
    assert status == 1
    assert bad["error"].startswith("line 2: ")
    assert cause in bad["error"]
    assert good["prompt"] == "hit"


def test_away_from_a_table_its_fields_are_null(replay_file):
    _, (line,) = replay_file('{"keys": "1 1 RESET"}')
    assert {name for name in line if line[name] is not None} == {"prompt", "screen", "bus_bytes"}


def test_the_picture_is_the_last_frame_under_its_line_number(replay_file, tmp_path):
    replay_file("\n" + GOOD, "--png", str(tmp_path / "new" / "frames"))
    expected = frame_image(play("2 1 5 ENTER", "TS 9H 8D").final_frame())
    with Image.open(tmp_path / "new" / "frames" / "2.png") as image:
        assert (image.size, image.tobytes()) == ((128, 64), expected.tobytes())


def test_bus_bytes_are_those_of_the_last_key(replay_file):
    keys = ("1 1 5 5", "1 1 5 YES", "1 1 5 5 WAIT=1")
    _, lines = replay_file("\n".join(json.dumps({"keys": words}) for words in keys))
    digit, idle, waited = (line["bus_bytes"] for line in lines)
    assert (10 < digit == waited < 50, idle) == (True, 0)


def test_standard_input_in_a_real_process():
    command = [sys.executable, "-m", "pocket21_tools", "replay", "-"]
    result = subprocess.run(command, input=GOOD.encode("utf-16"), capture_output=True, check=True)
    assert json.loads(result.stdout)["dealer"] == "9H"


def test_a_file_in_place_of_the_picture_folder_is_a_message(capsys):
    assert main(["replay", __file__, "--png", __file__]) == 1
    assert "a folder is needed" in capsys.readouterr().err


def test_a_missing_file_is_a_message(tmp_path, capsys):
    assert main(["replay", str(tmp_path / "none.jsonl")]) == 1
    assert "none.jsonl: No such file" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("arguments", "status", "text"),
    [([name, "--help"], 0, f"  pocket21 {name}") for name in COMMANDS | FOR_CONTRIBUTORS]
    + [(["--version"], 0, VERSION), (["deal"], 2, "invalid choice")],
)
def test_help_has_examples_and_usage_errors_exit_2(arguments, status, text, capsys):
    with pytest.raises(SystemExit) as stop:
        main(arguments)
    assert stop.value.code == status
    assert text in "".join(capsys.readouterr())
