"""The simulator's collector does nothing, so a census of what it would keep stands in for it."""

import io
import zipfile

from bge_roku.export import assemble, build_channel
from bge_roku.packaging.settings import read_settings
from bge_roku.simulator import Exit
from roku.twins import copy_game

CENSUS = """
sub census()
    if m.censuses = invalid then m.censuses = 0
    m.censuses = m.censuses + 1
    sparks = 0
    waiting = [m]
    reached = 0
    while reached < waiting.Count()
        thing = waiting[reached]
        reached = reached + 1
        kind = Type(thing)
        if kind = "roArray" then
            waiting.Append(thing)
        else if kind = "roAssociativeArray" then
            if thing.census <> m.censuses then
                thing.census = m.censuses
                if thing.a_is_spark <> invalid then sparks = sparks + 1
                for each key in thing
                    waiting.Push(thing[key])
                end for
            end if
        end if
    end while
    print sparks
end sub
"""


def test_destroyed_entities_are_out_of_reach_when_the_collector_runs(simulator, tmp_path):
    script = copy_game("short_lives", tmp_path)
    with zipfile.ZipFile(io.BytesIO(build_channel(script, 16).zip)) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    for name in files:
        if name.endswith(".brs"):
            files[name] = files[name].replace(b"RunGarbageCollector()", b"census()")
    channel = assemble(read_settings(script), {**files, "source/census.brs": CENSUS}).zip
    result = simulator.run(channel, timeout=300, max_fps=None)
    assert result.exit is Exit.ENDED, (result.output, result.errors)
    # 140 more are destroyed before each. Only the 20 alive and the last 20 may be within reach.
    first, second = map(int, result.output.split())
    assert 20 <= first == second <= 40
