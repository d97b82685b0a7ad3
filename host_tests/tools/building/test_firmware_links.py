import re

import pytest

from pocket21_tools.building.compiler import board_files, firmware_sources, linked_sources
from pocket21_tools.building.linking.game import PROGRAM
from pocket21_tools.building.linking.program import Program


@pytest.mark.slow
def test_the_firmware_links_and_compiles_into_one_folder():
    files = board_files()
    assert "pocket21/runtime.mpy" in files
    assert {name.rpartition("/")[0] for name in files} == {"", "pocket21"}


@pytest.mark.slow
def test_what_is_marked_as_on_demand_is_not_loaded_at_power_on():
    program = Program(firmware_sources(), PROGRAM)
    marked = {
        found.module
        for namespace in program.namespaces.values()
        for found in namespace.source.imports
        if found.in_function
    }
    assert {"pocket21.ui.table.seating", "pocket21.strategy.coach"} <= marked
    assert marked & set(program.closure(PROGRAM)) == set()


@pytest.mark.slow
def test_code_that_needs_the_search_loads_its_machine_code_before_all_else():
    files = linked_sources()

    def loads_it_first(name):
        first = re.search(r".*import.*", files[f"pocket21/{name}.py"])[0]
        return any(f"pocket21/{word}.py" in files for word in re.findall(r"\w+viper", first))

    assert all(
        map(loads_it_first, ["x_ui_drills_index_plays", "x_ui_exam_report", "x_strategy_book"])
    )
    assert not any(map(loads_it_first, ["x_ui_drills_countdown", "x_ui_exam_table"]))
