import doctest
import re
from pathlib import Path

import hw
from tests.hw.c64.bench import needs_roms

PAGE = Path(__file__).parents[2] / "docs" / "authentic.md"


@needs_roms
def test_the_example_runs():
    outcome = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert (outcome.failed, outcome.attempted > 0) == (0, True)


def test_the_page_lists_exactly_the_exported_names_and_both_machines_have_the_rest():
    section = PAGE.read_text(encoding="utf-8").partition("## From Python")[2]
    assert set(re.findall(r"`([A-Z]\w+)", section)) - {"None", "ValueError"} == set(hw.__all__)
    for machine in (hw.C64({}), hw.Spectrum({})):
        assert all(hasattr(machine, it) for it in re.findall(r"`machine\.(\w+)", section))
    assert issubclass(hw.MachineError, ValueError)
