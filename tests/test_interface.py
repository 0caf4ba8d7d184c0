"""What programs may rely on. It may grow, but nothing may be taken away."""

import inspect
import textwrap

import typer

import stoher
from stoher.cli import app
from stoher.server.routes import ROUTERS

PINNED = """
IllegalAction
Match
OutOfDice
catalog()
daily(date=None, game='puzzle')
env(game, players=None, *, render_mode=None, preset=None, options=None, **chosen)
judge(puzzle, matches, button=None, *, lang='en')
load(text)
new(game, players=None, *, names=None, seed=None, dice=None, preset=None, options=None, **chosen)
read_games(path)
Match.to_move
Match.over
Match.scores
Match.winners
Match.actions()
Match.play(action, dice=None)
Match.view(seat=None, *, lang='en')
Match.hint(level='best', *, lang='en')
Match.review(*, lang='en')
Match.best_lines(*, lang='en')
Match.perfect_play()
Match.undo()
Match.resign(seat)
Match.concede(seat, size='single')
Match.agree_draw()
Match.copy(seed=None)
Match.save(format='record')
$ serve --port --data --database --lan --public-url --proxy --no-browser --lang
$ family --add --rename --join --remove --child --not-child --open --save --force --data --lang
$ history short_id --person --game --unfinished --page --plain --data --lang
$ list --lang
$ play game --players --level --seats --names --preset --option --seed --real-dice --unaided --clock
$ play --delay --plain --resume --game --data --lang
$ daily date --dice --plain --data --lang
$ rules game --preset --option --players --save --remove --data --lang
$ simulate game --games --bots --seed --preset --option --jobs --json --csv --lang
$ tournament game --bots --games --seed --preset --option --jobs --json --csv --lang
$ read file --lang
$ convert file target --game --force --lang
POST /api/tables
GET /api/tables/{table}
POST /api/tables/{table}/actions
GET /api/tables/{table}/hint
POST /api/tables/{table}/undo
POST /api/tables/{table}/draw
POST /api/tables/{table}/answer
POST /api/tables/{table}/resign
POST /api/tables/{table}/pause
POST /api/tables/{table}/concede
POST /api/tables/{table}/rematch
POST /api/tables/{table}/decline-rematch
GET /api/tables/{table}/record
POST /api/tables/{table}/invitation
POST /api/codes
POST /api/tables/{table}/seats
POST /api/tables/{table}/seats/{seat}/move
POST /api/tables/{table}/seats/{seat}/name
POST /api/tables/{table}/seats/{seat}/player
POST /api/tables/{table}/seats/{seat}/stand-in
POST /api/tables/{table}/seats/{seat}/free
POST /api/tables/{table}/seats/{seat}/help
POST /api/tables/{table}/hints
DELETE /api/tables/{table}
POST /api/files
POST /api/files/{number}
POST /api/files/{number}/table
POST /api/files/{number}/analysis
POST /api/tables/{table}/analysis
POST /api/analysis
POST /api/analysis/moves
POST /api/analysis/lines
POST /api/analysis/file
GET /health
"""


def called(name, function):
    signature = inspect.signature(function)
    bare = [parameter.replace(annotation=parameter.empty) for parameter in signature.parameters.values()]
    return f"{name}{inspect.Signature(bare)}".replace("self, ", "").replace("self", "")


def interface():
    for name in stoher.__all__:
        value = getattr(stoher, name)
        yield called(name, value) if inspect.isfunction(value) else name
    for name, member in vars(stoher.Match).items():
        if not name.startswith("_"):
            yield called(f"Match.{name}", member) if inspect.isfunction(member) else f"Match.{name}"
    for name, command in typer.main.get_command(app).commands.items():
        words = [parameter.opts[0] for parameter in command.params]
        yield from (
            f"$ {name} {line}" for line in textwrap.wrap(" ".join(words), 100, break_on_hyphens=False)
        )
    for route in (route for router in ROUTERS for route in router.routes):
        if getattr(route, "include_in_schema", False):
            yield f"{' '.join(route.methods)} {route.path}"


def test_the_public_interface_is_this():
    assert sorted(interface()) == sorted(PINNED.strip().splitlines())
