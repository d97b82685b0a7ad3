import json

from host_tests.checkout import ROOT
from pocket21_tools.building.mip import STARTER, package_json


def test_package_json_is_in_step_with_the_firmware():
    text = (ROOT / "package.json").read_text(encoding="utf-8")
    assert text == package_json(), "run `python -m pocket21_tools.building.mip`"
    listed = {ROOT / source for _, source in json.loads(text)["urls"]}
    assert listed == {STARTER, *(ROOT / "firmware/pocket21").rglob("*.py")}
