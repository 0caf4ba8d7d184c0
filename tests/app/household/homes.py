"""Short ways to give a household a past."""

from functools import partial

from tests.app.players import Player, new_table


class Home:
    """Any other attribute is the household's method of that name."""

    def __init__(self, host):
        self.host = host

    def __getattr__(self, method):
        return partial(self.host.call, method, None, "en")

    def table(self, *names, game="morris", **more):
        return new_table(self.host, game, **{"seats": ["human"] * len(names), "names": names, **more})

    def win(self, winner, loser, game="morris"):
        table = self.table(winner, loser, game=game)
        table.resign(seat=1)
        return table

    def meet(self, name, level, wins=True, hint=False):
        """A game of Pig that one throw decides."""
        seats, names = ["human", level], [name, None]
        table = new_table(self.host, "pig", seats, names, real_dice=True, target=2, first=0)
        if hint:
            table.get_hint()
        if wins:
            table.move("roll", dice=[6])
            table.state()["over"] or table.move("hold")
        else:
            table.resign(seat=0)
        return table

    def score(self, name, hits):
        """A game of Chicago alone, in which only the first rounds are hit: 2, 5, 9 or 14 points."""
        table = self.table(name, game="chicago", real_dice=True)
        for target in range(2, 13):
            miss = [1, 2] if target == 2 else [1, 1]
            table.play(seq=target - 2, action="roll", dice=[1, target - 1] if target - 2 < hits else miss)
        return table

    def resume(self, table_id):
        resumed = self.resume_game(table_id=table_id)
        return Player(self.host, resumed["id"], resumed["token"])

    def id_of(self, name):
        return next(person["id"] for person in self.get_overview()["people"] if person["name"] == name)

    def results(self):
        return {each["person"] and each["person"]["name"]: each for each in self.get_statistics()["people"]}

    def wins(self):
        return {name: results["wins"] for name, results in self.results().items()}

    def history(self, **filters):
        return [game["id"] for game in self.list_history(**filters)["games"]]

    def under_way(self):
        return [game["id"] for game in self.get_overview()["under_way"]]

    def file(self):
        return self.save_household()["text"].encode()

    def everything(self):
        return self.get_overview(), self.get_statistics(), self.list_history()
