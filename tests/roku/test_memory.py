"""The simulator's collector does nothing, so a census of what it would keep stands in for it."""

import io
import zipfile

from bge_roku.export import assemble, build_channel
from bge_roku.packaging.settings import read_settings
from bge_roku.simulator import Exit
from roku.twins import copy_game

# Prints what can be reached from the globals: living sparks, dead ones, and objects of any kind.
# The last leaves out the compositor's caches, which fill slowly up to limits of their own.
CENSUS = """
sub census()
    tally = { living: 0, dead: 0, marked: [], caches: [] }
    objects = census_walk([m], tally)
    census_walk(tally.caches, tally)
    for each thing in tally.marked
        thing.Delete("census")
    end for
    print tally.living; tally.dead; objects
end sub

function census_walk(waiting, tally)
    objects = 0
    while waiting.Count() > 0
        thing = waiting.Pop()
        kind = Type(thing)
        if kind = "roArray" then
            objects = objects + 1
            waiting.Append(thing)
        else if kind = "roAssociativeArray" and thing.census = invalid then
            objects = objects + 1
            if thing.a_is_dead = true then
                tally.dead = tally.dead + 1
            else if thing.a_is_spark = true then
                tally.living = tally.living + 1
            end if
            for each key in thing
                if key = "a_notes" or key = "bge" then
                    tally.caches.Push(thing[key])
                else if key <> "a_native_items" then ' Those are all numbers.
                    waiting.Push(thing[key])
                end if
            end for
            thing.census = true
            tally.marked.Push(thing)
        end if
    end while
    return objects
end function
"""


def test_destroyed_entities_are_out_of_reach_when_the_collector_runs(simulator, tmp_path):
    script = copy_game("short_lives", tmp_path)
    with zipfile.ZipFile(io.BytesIO(build_channel(script, 20).zip)) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    for name in files:
        if name.endswith(".brs"):
            files[name] = files[name].replace(b"RunGarbageCollector()", b"census()")
    channel = assemble(read_settings(script), {**files, "source/census.brs": CENSUS}).zip
    result = simulator.run(channel, timeout=300, max_fps=None)
    assert result.exit is Exit.ENDED, (result.output, result.errors)
    # 128 more are destroyed before each, and the game keeps one, to show that it would be seen.
    first, second = (tuple(map(int, line.split())) for line in result.output.splitlines())
    assert first[:2] == (32, 1)
    assert second == first
