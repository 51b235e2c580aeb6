"""With the MODELLED habits of silicon, a healthy machine passes and a faulty one fails with its one cause.

The soak tests repeat these with many seeds.
"""

import pytest
from support.habits import A9_BOARDS, MACHINES, boot_a9, boot_with_habits, boot_with_mix


@pytest.mark.parametrize("architecture", MACHINES)
def test_a_mix_of_habits_passes(lab, architecture):
    run = boot_with_mix(lab, architecture, 1)
    assert (run.code, run.status("irq.delivery")) == (0, "pass"), run


def test_the_habits_are_really_on(lab):
    run = boot_with_habits(lab, "arm", {"drift": 20000, "counters": 2}, "--only", "counters.instructions",
                           "--only", "events.counters")
    assert (run.code, run.codes("warning")) == (0, {"counters.inaccurate", "events.counter-count"}), run


@pytest.mark.parametrize("lead, status", [(4_000_000, "pass"), (1_000_000_000, "fail")])
def test_a_leader_may_start_a_little_before_its_members(lab, lead, status):
    run = boot_with_habits(lab, "arm", {"lead": lead}, "--only", "samples.group-pmu")
    assert run.status("samples.group-pmu") == status, run


@pytest.mark.parametrize("board", A9_BOARDS)
def test_an_a9_with_its_errata_and_debians_perf_passes(lab, board):
    run = boot_a9(lab, board, 1)
    assert (run.code, run.status("perf-tool.hw-stat")) == (0, "pass"), run
    assert "erratum 740663" in run.finding("counters.inaccurate")["rating"]
