"""The front shell: window, key sleeves, the sound's way out, and the screw bosses."""

import math
from collections.abc import Iterable
from functools import cache

import shapely
from manifold3d import Manifold
from shapely import affinity

from ..design import circuit
from ..design import dimensions as d
from ..design.displays import STANDARD, Display
from ..shapes import box, disc
from .body import BOSS_DIAMETER, hollow_body, lip, openings
from .caps import CAP_HEIGHT, cap_outline
from .cradle import corners
from .lettering import lettering, suit
from .solids import OVERCUT, into_side_wall, loft, prism, rod, union
from .spec import ENGRAVING, SCREW_BITE, SEAM, CaseSpec

KEY_CHAMFER = 0.4
_DUCT = 8.6


def front_shell(spec: CaseSpec, display: Display = STANDARD) -> Manifold:
    # The stops hold the module in its cradle by its corners, and never touch the glass.
    over_module = spec.display_seat + spec.display_board + 0.2
    stops = prism(corners(display, 2.8), over_module, spec.ceiling + OVERCUT)
    recess = cover_outline(display).buffer(0.3, join_style="mitre")
    cuts = [
        _window(spec, display),
        prism(recess, over_module - 1, spec.ceiling + spec.cover_thickness),
        prism(face_marks(display), spec.face - ENGRAVING, spec.face + 1),
    ]
    return _blank(spec) + stops - union(cuts)


def cover_outline(display: Display) -> shapely.Polygon:
    return box(display.picture_centre, *display.cover)


def face_marks(display: Display = STANDARD) -> shapely.Geometry:
    """Halfway between the window and the keys."""
    window = display.picture_centre[1] + display.picture[1] / 2 + 3
    y = (window + d.FIRST_KEY_ROW - CAP_HEIGHT / 2) / 2
    places = {"spade": -27.5, "heart": -20, "diamond": 20, "club": 27.5}
    suits = [suit(name, (d.CENTRE_X + dx, y), 5.2, 0.7) for name, dx in places.items()]
    return shapely.union_all([lettering("POCKET21", (d.CENTRE_X, y), 3.4, 0.8), *suits])


def sleeves(spec: CaseSpec, keys: Iterable[d.Point]) -> Manifold:
    """A block under the face, for the key holes to be cut from."""
    block = shapely.union_all([cap_outline(at, spec.key_gap + 1) for at in keys]).convex_hull
    return prism(block, spec.sleeve_end, spec.ceiling + OVERCUT)


def key_hole(spec: CaseSpec, at: d.Point) -> Manifold:
    # Chamfered at the face, where a squashed first layer would otherwise pinch the cap.
    hole, mouth = (cap_outline(at, spec.key_gap + more) for more in (0, KEY_CHAMFER + 0.1))
    chamfer = loft((hole, spec.face - KEY_CHAMFER), (mouth, spec.face + 0.2))
    return prism(hole, spec.sleeve_end - 1, spec.face) + chamfer


def boss(spec: CaseSpec, at: d.Point) -> Manifold:
    pilot = rod(at, spec.pilot_hole, -1, SCREW_BITE + 2.4)
    return rod(at, BOSS_DIAMETER, 0, spec.ceiling + OVERCUT) - pilot


@cache
def _blank(spec: CaseSpec) -> Manifold:
    """What the shells for all the displays share."""
    shell = hollow_body(spec).trim_by_plane((0, 0, 1), SEAM) - lip(spec, spec.clearance / 2)
    keys = [key.switch.at for key in circuit.KEYS]
    # A tube from the piezo to the grille, so that the sound is not lost in the case.
    tube = disc(circuit.PIEZO.at, _DUCT + 2) - disc(circuit.PIEZO.at, _DUCT)
    duct = prism(tube, d.PIEZO_HEIGHT + 0.5, spec.ceiling + OVERCUT)
    cuts = [
        *(key_hole(spec, at) for at in keys),
        prism(_grille(), spec.ceiling - 1, spec.face + 1),
        openings(spec),
        _power_marks(spec),
    ]
    bosses = [boss(spec, hole.at) for hole in circuit.HOLES]
    return union([shell, sleeves(spec, keys), duct, *bosses]) - union(cuts)


def _grille() -> shapely.Geometry:
    x, y = circuit.PIEZO.at
    angles = (math.radians(60 * step) for step in range(6))
    holes = [(x, y), *((x + 3 * math.cos(a), y + 3 * math.sin(a)) for a in angles)]
    return shapely.union_all([disc(at, 1.7) for at in holes])


def _window(spec: CaseSpec, display: Display) -> Manifold:
    def frame(margin: float) -> shapely.Polygon:
        width, height = (side + 2 * (spec.window_margin + margin) for side in display.picture)
        x, y = display.picture_centre
        return box((x, y + spec.window_shift), width, height, 0.8 + margin)

    rim = spec.ceiling + spec.cover_thickness + 0.2
    bevel = loft((frame(0), rim), (frame(0.9 * (spec.face + 0.4 - rim)), spec.face + 0.4))
    return prism(frame(0), spec.display_seat, spec.face) + bevel


def _power_marks(spec: CaseSpec) -> Manifold:
    y = circuit.POWER.at[1]
    words = lettering("ON", (y - 5, -2.4), 2.6, 0.6) | lettering("OFF", (y + 5, -2.4), 2.6, 0.6)
    return into_side_wall(affinity.scale(words, 1, -1, origin=(0, 0)), 0.4 - spec.outside, -10)
