from bge_core import AssetError, Game, GameEntity

game = Game(1280, 720, background="navy")
atlas = game.load_atlas("art/Atlas.json")
print(atlas.names, atlas.scale, [each.pivot for each in atlas], "Hé 1" in atlas)
print([each.name for each in atlas.series("H")])
try:
    game.load_atlas("plain.json")
except AssetError:
    print("refused")


def at(x, y):
    return game.add_entity(GameEntity(position=(x, y)))


sprites = []
for column, mode in enumerate(["loop", "forward", "reverse", "ping_pong"]):
    sprite = at(100 + 200 * column, 600).add_sprite("s", atlas, scale=8, flip_x=column == 1)
    sprite.add_animation("a", frame_rate=30, mode=mode)
    sprite.play_animation("a", on_complete=lambda: print("done", game.tick))
    sprites.append(sprite)
sprites.append(at(100, 300).add_sprite("s", atlas, animation="tag", anchor=(0.5, 1), scale=8))
cells = at(300, 300).add_sprite("s", game.load_bitmap("art/sheet.png"), 6, 7, scale=8, speed=3)
cells.add_animation("a", range(3))
cells.play_animation("a")
sprites.append(cells)
eased = at(500, 300).add_animated_image("e", atlas, 0.15, easing="cubic_out", scale=8)
for _ in range(13):
    game.step()
    print([sprite.frame for sprite in sprites], eased.index)
