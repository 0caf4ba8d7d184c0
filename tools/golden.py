"""Write a golden record for each game that has none: `python -m tools.golden`. Old ones never change."""

import json

import stoher
from tools.environment import ROOT

FOLDER = ROOT / "tests" / "golden"
RESULTS = FOLDER / "results.json"

if __name__ == "__main__":
    results = json.loads(RESULTS.read_text(encoding="utf-8"))
    for game in stoher.catalog():
        if game.id not in results:
            match = stoher.new(game.id, seed=game.number)
            while not match.over:
                match.play(match.hint("easy" if match.to_move else "medium").action)
            (FOLDER / f"{game.id}.json").write_text(match.save(), encoding="utf-8", newline="\n")
            results[game.id] = {"scores": match.scores, "winners": match.winners}
    lines = ",\n".join(f'  "{name}": {json.dumps(result)}' for name, result in sorted(results.items()))
    RESULTS.write_text(f"{{\n{lines}\n}}\n", encoding="utf-8", newline="\n")
