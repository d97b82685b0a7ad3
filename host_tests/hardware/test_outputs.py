"""The committed outputs are what the source makes, and a stale one would be noticed."""

import re
from dataclasses import replace

import pytest
from pocket21_hardware.case.spec import CaseSpec
from pocket21_hardware.design import breadboard, circuit

from host_tests.hardware import BOARD, GERBERS, HARDWARE, Lazy

pytestmark = pytest.mark.hardware

pcbnew, image = Lazy("pcbnew"), Lazy("PIL.Image")
compare, outputs = Lazy("pocket21_hardware.compare"), Lazy("pocket21_hardware.outputs")
kicad, plot = Lazy("pocket21_hardware.pcb.kicad"), Lazy("pocket21_hardware.pcb.plot")
command = Lazy("pocket21_hardware.__main__")
canvas = Lazy("pocket21_hardware.pictures.canvas")
schematic = Lazy("pocket21_hardware.pictures.schematic")
models, screens = (
    Lazy("pocket21_hardware.pictures.model"),
    Lazy("pocket21_tools.dev.scenes.everything"),
)
numpy = Lazy("numpy")
wiring = Lazy("pocket21_hardware.pictures.wiring")


def test_the_committed_outputs_are_those_of_the_source(tmp_path):
    outputs.write_all(tmp_path)
    made = outputs.files_in(tmp_path)
    stale = [str(name) for name in made if not compare.same(tmp_path / name, HARDWARE / name)]
    assert stale == [], "run hardware/generate; after a change to a screen, --screens is enough"
    kinds = {name.suffix for name in made}
    present = {
        folder / name
        for folder in outputs.FOLDERS
        for name in outputs.files_in(HARDWARE / folder)
        if name.suffix in kinds
    }
    assert present - set(made) == {outputs.FIRST_LAYERS}, "nothing generates these"


def test_the_gerbers_are_the_committed_boards(board, tmp_path):
    plot.write_gerbers(board, tmp_path / GERBERS.name)
    assert compare.same(tmp_path / GERBERS.name, GERBERS)


def test_a_track_moved_by_a_tenth_of_a_millimetre_is_stale(board, tmp_path):
    track = next(track for track in board.GetTracks() if track.GetNetname() == "/SOUND")
    track.Move(pcbnew.wxPoint(kicad.length(0.1), 0))
    plot.write_gerbers(board, tmp_path / GERBERS.name)
    pcbnew.SaveBoard(str(tmp_path / BOARD.name), board)
    assert not compare.same(tmp_path / GERBERS.name, GERBERS)
    assert not compare.same(tmp_path / BOARD.name, BOARD)


@pytest.mark.parametrize(("old", "new"), [("GP13", "GP18"), ("330R", "390R")])
def test_a_picture_with_one_other_digit_is_stale(old, new, tmp_path):
    committed = HARDWARE / "board/schematic.png"
    with image.open(committed) as picture:
        changed = canvas.rasterise(schematic.schematic_svg().replace(old, new), picture.width)
    canvas.save_png(changed, tmp_path / committed.name)
    assert not compare.same(tmp_path / committed.name, committed)


def test_a_picture_with_a_stray_pixel_is_not_stale(tmp_path):
    committed = HARDWARE / "case/assembled.png"
    with image.open(committed) as picture:
        picture.putpixel((5, 5), (0, 0, 0))
        picture.save(tmp_path / committed.name)
    assert compare.same(tmp_path / committed.name, committed)


def test_a_picture_with_a_moved_wire_is_stale(monkeypatch, tmp_path):
    moved = [replace(breadboard.WIRES[0], pico_pin=8), *breadboard.WIRES[1:]]
    monkeypatch.setattr("pocket21_hardware.pictures.wiring.WIRES", moved)
    canvas.save_png(wiring.wiring_picture(), tmp_path / "wiring.png")
    assert not compare.same(tmp_path / "wiring.png", HARDWARE / "breadboard/wiring.png")


def test_a_parameter_changes_only_its_own_part(tmp_path):
    assert (
        command.main(["--case", str(tmp_path), f"window_shift={CaseSpec().window_shift + 0.1}"])
        == 0
    )
    made = sorted(tmp_path.iterdir())
    stale = [path.name for path in made if not compare.same(path, HARDWARE / "case" / path.name)]
    sizes = ("0.96", "1.3", "1.54")
    assert len(made) == 15
    assert stale == [
        *(f"front-shell-{n}.stl" for n in sizes),
        *(f"pocket21-{n}.3mf" for n in sizes),
    ]


@pytest.mark.parametrize(
    ("setting", "message"),
    [("gap=1", "no parameter 'gap'"), ("wall=thick", "needs a number"), ("wall=9", "must be 2.2")],
)
def test_a_bad_parameter_is_explained_and_writes_nothing(setting, message, tmp_path, capsys):
    assert command.main(["--case", str(tmp_path / "case"), setting]) == 1
    assert message in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


def test_a_schematic_that_differs_from_the_circuit_is_refused(monkeypatch):
    monkeypatch.setitem(circuit.PIEZO.nets, 1, "PIEZO")  # Past the resistor, as it is not drawn.
    with pytest.raises(ValueError, match="does not draw PIEZO"):
        schematic.schematic_svg()


def test_the_pictures_show_the_firmwares_frame_pixel_for_pixel(board, layers, display):
    model = models.Model(CaseSpec(), layers, kicad.plated_holes(board), display)
    (picture,) = [piece for piece in model.pieces if piece.name == "display picture"]
    x0, y0, _, x1, y1, _ = picture.solid.bounding_box()
    assert (x1 - x0, y1 - y0) == pytest.approx(display.picture)
    pixels = [(x, y) for y in range(64) for x in range(128)]
    centres = [((x + 0.5) / 128 * (x1 - x0), (63.5 - y) / 64 * (y1 - y0), 0) for x, y in pixels]
    lit = model.switched_on()[picture.name](numpy.array(centres))[:, 0] > 128
    frame = screens.SCENES["casino-choices"].stage().frame()
    assert 500 < lit.sum() < 6000
    assert list(lit) == [bool(frame[y // 8 * 128 + x] >> y % 8 & 1) for x, y in pixels]


def test_the_placement_page_marks_each_part_over_its_pads_on_its_side(board):
    page = (HARDWARE / "handheld/placement.html").read_text(encoding="utf-8")
    marks = re.findall(r'<rect id="(\w+)" x="(\S+)" y="(\S+)" width="(\S+)" height="(\S+)"', page)
    soldered = {f.GetReference() for f in board.GetFootprints() if f.GetReference()[0] != "H"}
    assert sorted(re.findall(r'"checkbox" value="(\w+)"', page)) == sorted(soldered)
    assert {name for name, *_ in marks} == soldered
    for name, *sides in marks:
        left, top, width, height = map(float, sides)
        footprint = board.FindFootprintByReference(name)
        for x, y in (kicad.position(pad.GetPosition()) for pad in footprint.Pads()):
            x = 150 - x if footprint.IsFlipped() else x  # The back is drawn 6 mm to the right.
            assert left < x < left + width and top < y < top + height, name


def test_the_overlay_is_drawn_in_true_millimetres():
    pdf = (HARDWARE / "breadboard/overlay.pdf").read_text(encoding="latin-1")
    scale = float(re.search(r"([\d.]+) 0 0 -[\d.]+ 0 [\d.]+ cm", pdf)[1])
    assert scale == pytest.approx(72 / 25.4)
    assert all(f"({key.legend}) Tj" in pdf for key in circuit.KEYS)
