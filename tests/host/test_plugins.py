"""Plugin discovery, with real distributions on the path."""

import pytest

from bge_core import BackendError, Game, GameEntity, Graphics, PluginWarning

GREETER = """
    import click

    @hookimpl
    def bge_register_commands(registry):
        @click.command(help="Says hello.")
        def greet():
            print("hello from", __name__)

        registry.add(greet)
"""


def test_a_plugin_that_raises_on_import_is_named_and_breaks_nothing(install, python):
    install("broken", "raise RuntimeError('out of order')")
    install("working", GREETER)
    usage = python("-m", "bge_core", "--help")
    assert usage.returncode == 0
    assert "Says hello." in usage.stdout
    assert usage.stderr == (
        "Warning: The plugin broken (broken-dist) was left out. RuntimeError: out of order\n"
    )
    assert python("-m", "bge_core", "greet").stdout == "hello from working\n"


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("import no_such_library", "No module named 'no_such_library'"),
        ("def (", "SyntaxError"),
        ("raise SystemExit(3)", "SystemExit: 3"),
        (
            "@hookimpl\ndef bge_register_loader(registry): pass",
            "no hook called bge_register_loader. Did you mean 'bge_register_loaders'?",
        ),
        ("def bge_register_loaders(registry): pass", "not marked @hookimpl"),
        ("def bge_register_loder(registry): pass", "Did you mean 'bge_register_loaders'?"),
        ("@hookimpl\ndef bge_register_loaders(register): pass", "{'register'}"),
        ("@hookimpl\ndef bge_register_backends(registry): registry.add('x')", "needs a Backend"),
        ("@hookimpl\ndef bge_register_loaders(registry): registry.add(len)", "needs a Loader"),
        ("@hookimpl\ndef bge_register_commands(registry): registry.add(len)", "click.command"),
        ("Loader('x', kind='picture', extensions=['.x'], load=len)", "font, image"),
        ("Loader('x', kind='image', extensions='.x', load=len)", "list of extensions"),
        ("Backend('x', why_unavailable='no GPU')", "needs a function"),
    ],
)
def test_a_faulty_plugin_is_left_out_with_the_cause(install, workspace, source, cause):
    install("faulty", source)
    with pytest.warns(PluginWarning) as caught, Game(8, 8) as game:
        game.step()
    (warning,) = caught
    assert "faulty (faulty-dist)" in str(warning.message)
    assert cause in str(warning.message)


def test_a_plugin_that_raises_part_way_leaves_nothing_behind(install, bge):
    install(
        "halfway",
        """
        @hookimpl
        def bge_register_backends(registry):
            registry.add(Backend("phantom", priority=99))

        @hookimpl
        def bge_register_draw_modes(registry):
            registry.add(DrawMode("ghostly"))
            raise ValueError("gave up")
        """,
    )
    listing = bge("plugins").stdout
    assert "phantom" not in listing
    assert "ghostly" not in listing
    assert "Left out:\n  halfway  halfway-dist  ValueError: gave up" in listing
    with pytest.raises(BackendError, match="Unknown backend 'phantom'"):
        Graphics("phantom")


def test_of_two_plugins_with_one_name_the_first_by_distribution_keeps_it(install, bge):
    install("zebra", GREETER)
    install("aardvark", GREETER)
    result = bge("greet")
    assert result.stdout == "hello from aardvark\n"
    assert "zebra (zebra-dist) was left out" in result.stderr
    assert "'greet', which aardvark (aardvark-dist) already has" in result.stderr


@pytest.mark.parametrize(
    ("kind", "entry", "claim"),
    [
        ("backends", "Backend('twin')", "backend 'twin'"),
        ("draw_modes", "DrawMode('twin')", "draw mode 'twin'"),
        ("scene_objects", "Twin, SceneObject", "drawable 'Twin'"),
        ("loaders", "Loader('twin', kind='image', extensions=[], load=len)", "loader 'twin'"),
        ("commands", "click.Command('twin')", "command 'twin'"),
    ],
)
def test_a_name_claimed_twice_names_both_distributions(install, bge, kind, entry, claim):
    hook = f"import click\n@hookimpl\ndef bge_register_{kind}(registry): registry.add({entry})"
    install("first", f"class Twin(Drawable): pass\n{hook}")
    install("second", f"from first import Twin\n{hook}")
    assert bge("plugins").stderr == (
        f"Warning: The plugin second (second-dist) was left out. It registers the {claim}, which "
        "first (first-dist) already has. Rename it, or uninstall one of the two.\n"
    )


@pytest.mark.parametrize(
    ("kind", "entry", "owner"),
    [
        ("backends", "Backend('pillow')", "bge_pillow"),
        ("draw_modes", "DrawMode('solid')", "bge_draw_modes"),
        ("loaders", "Loader('images', kind='image', extensions=[], load=len)", "bge_formats"),
        ("commands", "click.Command('run')", "bge_core"),
    ],
)
def test_the_engine_keeps_its_own_names(install, bge, kind, entry, owner):
    hook = f"@hookimpl\ndef bge_register_{kind}(registry): registry.add({entry})"
    install("a_rival", f"import click\n{hook}")
    warning = bge("plugins").stderr
    assert "a_rival (a-rival-dist) was left out" in warning
    assert f"{owner} (bge-engine) already has" in warning


def test_damaged_metadata_hides_no_other_plugin(install, bge):
    (install("damaged", "") / "entry_points.txt").write_text("[bge]\nno equals sign\n")
    install("working", GREETER)
    result = bge("greet")
    assert result.stdout == "hello from working\n"
    assert "damaged-dist" in result.stderr


def test_a_strangers_scene_object_and_draw_mode_are_listed_and_drawn(install, bge):
    install(
        "gems",
        """
        class Diamond(Drawable):
            pass

        class SceneObjectDiamond(SceneObject):
            def build_geometry(self, geometry):
                geometry.add_polygon([Vec3(9, 0), Vec3(0, 9), Vec3(-9, 0), Vec3(0, -9)])

        @hookimpl
        def bge_register_scene_objects(registry):
            registry.add(Diamond, SceneObjectDiamond)

        @hookimpl
        def bge_register_draw_modes(registry):
            registry.add(DrawMode("glassy"))
        """,
    )
    rows = [line.split() for line in bge("plugins").stdout.splitlines()]
    assert ["Diamond", "gems", "(gems-dist)", "SceneObjectDiamond"] in rows
    assert ["glassy", "gems", "(gems-dist)"] in rows
    assert ["solid", "bge_draw_modes", "(bge-engine)"] in rows

    from gems import Diamond

    with Game(20, 20) as game:
        entity = game.add_entity(GameEntity(position=(10, 10)))
        entity.add_drawable("gem", Diamond(color="red", draw_mode="glassy"))
        game.step()
        picture = game.screenshot()
    assert picture.getpixel((10, 10)) == (255, 0, 0, 255)
    assert picture.getpixel((2, 2)) == (0, 0, 0, 255)


def test_a_mistake_in_a_plugins_command_is_one_line(install, bge):
    install(
        "fussy",
        """
        import click

        @hookimpl
        def bge_register_commands(registry):
            registry.add(click.Command("fuss", callback=lambda: Graphics("pilow")))
        """,
    )
    result = bge("fuss")
    assert result.exit_code == 1
    assert result.stderr.startswith("Error: Unknown backend 'pilow'. Did you mean 'pillow'?")


def test_help_imports_no_heavy_library(python):
    result = python(
        "-c",
        "import sys; from bge_core.__main__ import main; main(['--help'], standalone_mode=False);"
        "print({'numpy', 'numba', 'PIL', 'pygame', 'uharfbuzz'} & set(sys.modules))",
    )
    assert result.stdout.splitlines()[-1] == "set()"
