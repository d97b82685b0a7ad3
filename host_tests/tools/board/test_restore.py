"""A restore gives exactly the backup, says what else it changes, and can be undone."""

import itertools
import shutil
from pathlib import Path

import pytest

from host_tests.checkout import ROOT
from host_tests.read_only import make_read_only
from host_tests.tools.board.saved_games import continued, only_saves, saves_after
from host_tests.tools.board.test_backup import CASINO, LABEL, TABLE, VEGAS, write_zip
from pocket21.keys import LAYOUT
from pocket21.saving import store
from pocket21.ui.activities import ACTIVITIES
from pocket21_tools.board.backups import archive, contents, saved_data
from pocket21_tools.board.backups.flash_folder import claim, obstacle
from pocket21_tools.board.backups.folders import LocalFiles

DATA, CFG = "pocket21-data", "pocket21.cfg"
OWN = {f"{DATA}/{name}": b"mine" for name in ("notes.txt", "my notes.txt", "a/b/c/d.txt", ".keep")}
OWN |= {f"{DATA}/{name}": b"mine" for name in ("libmine.a", "old/casino.a", "old/crash.log")}
FIRST_RELEASE = Path(__file__).parent / "releases" / "1.zip"
STORED_SAVES = ROOT / "host_tests/saving/releases"


@pytest.fixture
def restore(pocket21, board):
    return lambda *arguments: pocket21("restore", *arguments, "--port", board.port)


@pytest.fixture
def pc(pocket21):
    """The folder of `play`, at a casino table, and a backup of another game."""
    folder = LocalFiles(Path("pc"))
    for name, data in only_saves(CASINO).items():
        folder.write(name, data)
    write_zip(LABEL | VEGAS)
    return folder


def kept(output):
    return output.partition("Kept what was there as ")[2].partition(". Restore")[0]


@pytest.mark.parametrize(
    "before",
    [{}, only_saves(CASINO), {CFG: b"sda 99"}, CASINO | OWN | {TABLE: b"P21", "boot.py": b"pass"}],
    ids=["a blank board", "no cfg", "only a bad cfg", "damage and own files"],
)
def test_undoing_gives_back_exactly_what_was_there(restore, board, before):
    board.put(before)
    write_zip(LABEL | VEGAS | {CFG: b"sda = 0\nscl = 1", f"{DATA}/theirs.txt": b"theirs"})
    status, output = restore("in.zip", "--no-keep-wiring")
    assert status == 0 and "The wiring changed:\n  sda: GP4 (pin 6) -> GP0 (pin 1)\n" in output
    restored = board.files()
    status, output = restore(kept(output))
    assert (status, board.files()) == (0, before)
    assert "sda: GP0 (pin 1) -> GP4 (pin 6)" in output
    assert restore(kept(output))[0] == 0
    assert board.files() == restored


def test_a_pin_that_was_set_since_the_backup_stays(pocket21, restore, board):
    board.put(only_saves(CASINO))
    for command in ("backup mine.zip", "config --piezo 16"):
        assert pocket21(*command.split(), "--port", board.port)[0] == 0
    output = restore("mine.zip")[1]
    assert board.files()[CFG] == b"piezo = 16\n"
    assert "--no-keep-wiring would change:\n  piezo: GP16 (pin 21) -> GP15 (pin 20)\n" in output


@pytest.mark.parametrize("flag", [[], ["--keep-wiring"]])
def test_the_wiring_is_taken_only_when_asked_and_named_only_when_it_differs(restore, board, flag):
    own = b"# upside down\nrotation: 180"
    board.put(CASINO | {CFG: own})
    write_zip(LABEL | VEGAS)
    assert "wiring" not in restore("in.zip", *flag)[1]
    write_zip(LABEL | only_saves(VEGAS) | saved_data.remount(VEGAS, LAYOUT[::-1], True))
    differences = ":\n  rotation: 180 -> 0\n  the key map\n  flip_screen: off -> on\n"
    assert "would change" + differences in restore("in.zip", *flag)[1]
    assert (board.files()[CFG], saved_data.mounting(board.files())) == (own, (LAYOUT, False))
    for twin in "ab":
        assert saved_data.mounting(board.files() | {f"{DATA}/settings.{twin}": b""})[0] == LAYOUT
    assert "The wiring changed" + differences in restore("in.zip", "--no-keep-wiring")[1]
    assert CFG not in board.files() and saved_data.mounting(board.files()) == (LAYOUT[::-1], True)


def test_between_a_board_and_play_only_the_way_up_can_be_taken(pocket21, pc):
    write_zip(LABEL | VEGAS | saved_data.remount(VEGAS, LAYOUT[::-1], True))
    for flag, flipped in ("--keep-wiring", False), ("--no-keep-wiring", True):
        output = pocket21("restore", "in.zip", "--data", "pc", flag)[1]
        assert output.endswith(":\n  flip_screen: off -> on\n")
        assert saved_data.mounting(pc.read_all(DATA)) == (LAYOUT, flipped) and not pc.exists(CFG)


def test_the_key_map_stays_where_a_later_release_wrote_the_settings(restore, board, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(store, "FORMAT", store.FORMAT + 1)
        newer = {f"{DATA}/settings.{twin}": store.wrap(9, b"later") for twin in "ab"}
    board.put(CASINO | saved_data.remount(CASINO, LAYOUT[::-1], True))
    write_zip(LABEL | VEGAS | newer)
    assert restore("in.zip", "--force")[0] == 0
    assert saved_data.mounting(board.files()) == (LAYOUT[::-1], True)
    board.put(newer)
    write_zip(LABEL | VEGAS)
    assert restore("in.zip")[0] == 0
    assert board.files() == VEGAS | newer


def test_the_players_own_files_stay(restore, board):
    own = OWN | {f"{DATA}/photo.jpg": bytes(contents.LARGEST), "boot.py": b"import mine"}
    board.put(CASINO | own)
    write_zip(LABEL | VEGAS)
    assert restore("in.zip")[0] == 0
    assert board.files() == VEGAS | own
    write_zip(LABEL | CASINO | {f"{DATA}/photo.jpg": b"small"})
    assert "too large to keep a copy of" in restore("in.zip")[1]
    assert board.files() == VEGAS | own


def test_a_backup_with_only_a_cfg(restore, board):
    board.put(CASINO)
    write_zip(LABEL | {CFG: b"rotation 180"})
    status, output = restore("in.zip")
    assert (status, board.files()) == (1, CASINO) and "holds no saves" in output
    assert "No table is saved" in restore("in.zip", "--no-keep-wiring")[1]
    assert board.files() == {CFG: b"rotation 180"}


def test_a_cfg_that_is_not_restored_is_not_checked(pocket21, restore, board):
    board.put(CASINO)
    write_zip(LABEL | VEGAS | {CFG: b"colour = blue"})
    output = restore("in.zip", "--no-keep-wiring")[1]
    assert "pocket21.cfg line 1" in output and "leave out --no-keep-wiring" in output
    assert board.files() == CASINO
    assert pocket21("restore", "in.zip", "--data", "pc")[0] == 0
    assert restore("in.zip")[0] == 0
    assert board.files() == VEGAS | {CFG: CASINO[CFG]}


def test_a_backup_in_a_read_only_folder(restore, board, monkeypatch, tmp_path):
    board.put(CASINO)
    Path("card").mkdir()
    archive.write(Path("card/mine.zip"), archive.Backup(VEGAS, True))
    make_read_only(monkeypatch, Path("card"))
    copy = Path(kept(restore("card/mine.zip")[1]))
    assert (copy.parent, archive.read(copy).files, board.files()) == (Path(), CASINO, VEGAS)
    make_read_only(monkeypatch, Path())
    monkeypatch.setenv("POCKET21_DATA", str(tmp_path / "data"))
    assert Path(kept(restore(copy)[1])).parent == tmp_path / "data"
    assert board.files() == CASINO


def test_a_full_flash(restore, board):
    board.put(CASINO)
    board.free_blocks = -8
    write_zip(LABEL | VEGAS)
    assert "and 0 KB are free" in restore("in.zip")[1]
    assert board.files() == CASINO


@pytest.mark.parametrize("name", [f"{DATA}/tables", f"{TABLE}/x", f"{CFG}/x"])
def test_what_could_never_be_finished_is_not_begun(restore, board, name):
    board.put({name: b"mine"})
    write_zip(LABEL | VEGAS)
    assert f"{name} is in the way" in restore("in.zip", "--no-keep-wiring")[1]
    assert board.files() == {name: b"mine"}


def test_saves_that_the_first_release_left_between_its_renames(restore, board):
    mapped = only_saves(CASINO) | saved_data.remount(CASINO, LAYOUT[::-1], False)
    for suffix, saves in (".old", mapped), (".new", only_saves(VEGAS)):
        board.put({name.replace(DATA, DATA + suffix): data for name, data in saves.items()})
    write_zip(LABEL | VEGAS)
    output = restore("in.zip", "--keep-wiring")[1]
    assert archive.read(Path(kept(output))).files == mapped
    assert saved_data.mounting(board.files()) == (LAYOUT[::-1], False)


def test_a_backup_made_by_the_first_release(pocket21, restore, board):
    shutil.copy(FIRST_RELEASE, "1.zip")
    assert "Casino: $975, in play; 1 round in all" in restore("1.zip", "--no-keep-wiring")[1]
    assert board.files()[CFG] == b"display = sh1106\n"
    assert saved_data.mounting(board.files()) == (LAYOUT[::-1], True)
    assert pocket21("restore", "1.zip", "--data", "pc")[0] == 0
    on_pc = LocalFiles(Path("pc")).read_all(DATA)
    assert saved_data.mounting(on_pc) == (LAYOUT, False)
    for files in (board.files(), on_pc):
        with continued(files) as game:
            assert (game.app.prompt, game.app.table.question.cards) == ("insurance", b",!")
            assert (game.app.table.rules.decks, game.app.saves.settings["brightness"]) == (2, 2)


@pytest.mark.parametrize("linked", [DATA, f"{DATA}/tables", f"{DATA}/settings.a"])
def test_a_symbolic_link_stays_and_leads_to_the_new_saves(pocket21, pc, linked):
    link = pc.root / linked
    link.symlink_to(link.rename("synced").resolve())
    for _ in range(2):
        status, output = pocket21("restore", "in.zip", "--data", "pc")
        assert (status, link.is_symlink(), pc.read_all(DATA)) == (0, True, only_saves(VEGAS))
    pocket21(
        "restore", min(Path().glob("pocket21-replaced-*"), key=lambda p: p.stem), "--data", "pc"
    )
    assert (link.is_symlink(), pc.read_all(DATA)) == (True, only_saves(CASINO)), output


def test_the_link_of_a_file_that_goes_stays_for_its_return(pocket21, pc):
    link = pc.root / DATA / "tables/casino.a"
    link.symlink_to(link.rename("synced").resolve())
    output = pocket21("restore", "in.zip", "--data", "pc")[1]
    assert (link.is_symlink(), pc.read_all(DATA)) == (True, only_saves(VEGAS))
    assert pocket21("restore", kept(output), "--data", "pc")[0] == 0
    assert (link.is_symlink(), pc.read_all(DATA)) == (True, only_saves(CASINO))


def test_a_backup_is_written_through_a_link(pocket21, pc):
    Path("synced.zip").write_bytes(b"older")
    Path("latest.zip").symlink_to("synced.zip")
    assert pocket21("backup", "latest.zip", "--force", "--data", "pc")[0] == 0
    assert Path("latest.zip").is_symlink()
    assert archive.read(Path("synced.zip")).files == only_saves(CASINO)


def test_a_link_of_the_players_own_leads_to_nothing_being_removed(pocket21, pc):
    Path("elsewhere").mkdir()
    Path("elsewhere/libmine.a").write_bytes(b"mine")
    (pc.root / DATA / "mine").symlink_to(Path("elsewhere").resolve())
    (pc.root / DATA / "the-tables").symlink_to("tables")
    write_zip(LABEL | only_saves(CASINO))
    before = pc.read_all(DATA)
    assert pocket21("restore", "in.zip", "--data", "pc")[0] == 0
    assert pc.read_all(DATA) == before
    write_zip(LABEL | VEGAS)
    output = pocket21("restore", "in.zip", "--data", "pc")[1]
    assert pc.read_all(DATA).items() >= only_saves(VEGAS).items()
    assert pocket21("restore", kept(output), "--data", "pc")[0] == 0
    assert pc.read_all(DATA) == before


def test_a_read_only_copy_of_the_players_own_is_no_obstacle(pocket21, pc, monkeypatch):
    shutil.copytree(pc.root / DATA / "tables", pc.root / DATA / "old")
    make_read_only(monkeypatch, pc.root / DATA / "old")
    assert obstacle(pc.root) == ""
    assert pocket21("restore", "in.zip", "--data", "pc")[0] == 0


def test_the_games_files_include_all_that_a_release_wrote():
    names = {
        f"{DATA}/{path.relative_to(saves).as_posix()}"
        for saves in STORED_SAVES.glob("*/*/")
        for path in saves.rglob("*.[ab]")
    }
    assert names <= set(contents.RECORD_FILES)


@pytest.mark.slow
def test_every_record_that_the_game_has_is_checked_and_replaced(restore, board, monkeypatch):
    made, make = set(), store.Record.__init__
    with monkeypatch.context() as patch:
        patch.setattr(store.Record, "__init__", lambda *given: made.add(given[2]) or make(*given))
        saves_after(" RESET ".join(each.keys for each in ACTIVITIES.values()))
    assert len(made) > 7
    damaged = {f"{DATA}/{name}.a": b"damaged" for name in made}
    write_zip(LABEL | damaged)
    refusal = restore("in.zip")[1]
    assert [name for name in made if f"{name} is damaged" not in refusal] == []
    board.put(damaged)
    write_zip(LABEL | VEGAS)
    assert (restore("in.zip")[0], board.files()) == (0, only_saves(VEGAS))


def test_it_says_how_far_a_learner_has_come():
    ready = LocalFiles(STORED_SAVES / "1.2.0/ready-at-strip").read_all("")
    assert "Trainer: ready" in saved_data.describe({f"{DATA}/{n}": d for n, d in ready.items()})
    begun = saves_after("3 7 9 9 ENTER")
    assert saved_data.describe(begun) == ["Trainer: 0 of 5 skills learned"]


def test_links_that_lead_nowhere_or_in_a_circle(pocket21, pc):
    (pc.root / DATA / "again").symlink_to(".")
    assert pocket21("restore", "in.zip", "--data", "pc")[0] == 0
    shutil.rmtree(pc.root / DATA)
    (pc.root / DATA).symlink_to("unplugged")
    assert "a link that leads nowhere" in pocket21("restore", "in.zip", "--data", "pc")[1]
    assert sorted(path.name for path in pc.root.iterdir()) == ["play.lock", DATA]


@pytest.mark.parametrize("locked", ["", f"{DATA}/tables"])
def test_read_only_saves_can_be_backed_up_and_are_not_half_restored(
    pocket21, pc, monkeypatch, locked
):
    make_read_only(monkeypatch, pc.root / locked)
    assert pocket21("backup", "--data", "pc")[0] == 0
    status, output = pocket21("restore", "in.zip", "--data", "pc")
    assert (status, pc.read_all(DATA)) == (1, only_saves(CASINO)) and "is read-only" in output


@pytest.mark.slow
def test_on_this_computer_the_next_game_finishes_a_restore_that_was_killed(
    pocket21, pc, monkeypatch
):
    class Killed(BaseException):
        pass

    def mortal(action):
        def act(*arguments, **options):
            if next(lives) == 0:
                raise Killed
            return action(*arguments, **options)

        return act

    outcomes = []
    for life in itertools.count():
        lives = itertools.count(life, -1)
        with monkeypatch.context() as patch:
            for name in ("rename", "replace", "unlink", "rmdir", "fsync"):
                patch.setattr(f"os.{name}", mortal(getattr(shutil.os, name)))
            patch.setattr(saved_data, "problems", lambda _: [])  # its scratch files do not count
            try:
                if pocket21("restore", "in.zip", "--data", "pc")[0] == 0:
                    break
            except Killed:
                pass
        with claim(pc.root):
            outcomes.append([only_saves(CASINO), only_saves(VEGAS)].index(pc.read_all(DATA)))
        shutil.rmtree(pc.root / DATA)
        for name, data in only_saves(CASINO).items():
            pc.write(name, data)
    assert outcomes == sorted(outcomes) and min(map(outcomes.count, (0, 1))) > 5
