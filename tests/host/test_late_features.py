"""No kernel compiles in the middle of play, however late a game first uses a feature."""

import subprocess
import sys

import pytest

from bge_core.host.kernels import kernel_mode
from tiles.level import write_level

GAME = """
from bge_core import Game
from bge_core.host.kernels import building, cache

# Starts as a first run does, but takes the code from the cache, to spare the time of a compile.
read, build, machine_code = cache.read, building.build, building.machine_code
built, late = set(), set()
cache.read = lambda name: None if name.endswith(".list") else read(name)
building.build = lambda wanted, others: built.update(wanted, others) or build(wanted, others)
game = Game(96, 96, backend="pillow")
game.step()

building.build = build
building.machine_code = lambda kernel: late.add(kernel) or machine_code(kernel)

from bge_core import Camera3d, GameEntity, Mesh

class Ball(GameEntity):
    def on_update(self, dt):
        self.move_and_slide(dt)

    def on_collision(self, hit):
        self.has_hit = True

level = game.load_map("level.tmx")
ground = game.add_entity(GameEntity(position=(0, 96)))
ground.add_tile_map("map", level)
ground.add_tile_collider("solid", level)
balls = [game.add_entity(Ball(position=(40, 60), velocity=(0, -60))) for _ in range(2)]
for ball in balls:
    ball.add_circle_collider("hull", 4)
    ball.add_text("label", "late")
    ball.add_particles("smoke", "rectangle").burst(5)
ground.add_child(game.add_entity(GameEntity())).add_circle("dot", 3)
for _ in range(3):
    ground.position.x += 1
    game.step()

game.camera = Camera3d(position=(40, 60, 100))
balls[0].add_model("face", Mesh([(0, 0, 0), (9, 0, 0), (0, 9, 0)], [(0, 1, 2)]))
balls[0].add_sphere("sphere", 5)
ground.add_plane("floor")
for _ in range(3):
    game.step()

assert balls[0].has_hit
assert len(late) > 10, late
print(*sorted(each.__name__ for each in late - built))
"""


@pytest.mark.skipif(kernel_mode() == "python", reason="Nothing is compiled.")
def test_the_start_builds_what_3d_text_particles_tiles_and_collisions_need_later(tmp_path):
    write_level(tmp_path)
    script = tmp_path / "main.py"
    script.write_text(GAME)
    done = subprocess.run([sys.executable, script], capture_output=True, text=True, timeout=300)
    assert (done.returncode, done.stdout) == (0, "\n"), done.stderr
