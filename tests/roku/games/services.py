"""Sound, saves and requests, which print the same on every backend."""

from bge_core import BgeError, Game, Room

SERVER = "(the test's)"
HERO = {"b": [0.1, 1e-7, 2**53 + 1], "B": "Zoë 🚀", "a": [None, True]}


class Level(Room):
    def on_create(self):
        try:
            game.load_bitmap("pew.wav")
        except BgeError as error:
            print("a sound is no image:", type(error).__name__)
        self.pew = game.load_sound("pew.wav")
        self.pew.play(0.5, on_end=lambda: print("pew ended at", game.tick))
        self.hum = game.load_sound("hum.ogg").play(loop=True)
        game.play_music("theme.mp3", 0.5)
        self.asks = [
            ("/echo", {"headers": {"X-Key": "k"}}),
            ("/echo", {"json": {"a": 1}}),
            ("/echo", {"method": "PUT", "body": "é"}),
            ("/echo", {"method": "DELETE"}),
            ("/status/404", {}),
            ("/bytes/9", {"max_bytes": 8}),
            ("/bytes/9", {"method": "HEAD"}),
        ]

    def on_update(self, dt):
        if game.tick == 2:
            game.pause()
            game.pause_music()
        elif game.tick == 4:
            game.resume()
            game.resume_music()
            game.audio.muted = True
        elif game.tick == 5:
            game.audio.muted = False
            self.hum.volume = 0.25
            self.hum.pause()

    def on_game_event(self, name, data):
        print(name, data.sound.name, data.position)
        game.play_music("long.flac", loop=True)
        game.audio.stop_all()
        print(game.audio.history)
        game.request(SERVER + "/echo", lambda response: print("never")).cancel()
        self.ask()

    def ask(self):
        if self.asks:
            path, options = self.asks.pop(0)
            game.request(SERVER + path, self.show, owner=self, timeout=50, **options)
        else:
            game.end()

    def show(self, response):
        print(response.status, response.text, response.error, response.headers.get("x-mark"))
        self.ask()


game = Game(64, 64, title="Services")
runs = game.load_value("runs", 0)
print(runs, game.saved_keys(), game.load_value("hero"), game.delete_value("hero"))
game.save_value("runs", runs + 1)
game.save_value("hero", HERO)
try:
    game.save_value("hero", {"at": (1, 2)})
except BgeError as error:
    print(error)
if runs == 0:
    game.change_room(Level())
    game.play()
else:
    try:
        game.save_value("hero", "x" * 1000 if game.backend == "roku" else HERO)
    except OSError as error:
        print("Roku only:", error)
    print(game.load_value("hero") == HERO)
    game.step()
