"""Games as people type them and send them, which must be the games that they mean or none."""

import pytest

from tests.formats.reading import MATCH, fault, log, names, only, opened

GAMES = {
    "chess": "1. e4 e5 2. Jf3 Jc6\n3. Sb5 a6",
    "english": "1. 11-15 22-18\n2. 15x22 25x18",
    "czech": "1. c3-d4 b6-c5\n2. d4xb6 a7xc5",
    "tags": '[White "Eva"]\n\n1. e4 e5 1-0',
    "backgammon": MATCH,
}


@pytest.mark.parametrize(
    "text",
    [
        "1. e4 e5 2. Jf3 Jc6 3. Sb5 a6 Hrozí 4. Sxc6 dxc6 5. Jxe5",
        "1. e4 e5 2. Jf3 Jc6 3. Sb5 a6 Lepší bylo 3... Jf6 4. 0-0",
        "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 White threatens 4. Bxc6 dxc6 5. Nxe5 1/2-1/2",
        "1. f3 e5 2. a3 a6 hrozilo 3. g4 Dh4+ 0-1",
        "1. 11-15 23-19 better is 2. 9-14",
        '[FEN "7k/1P6/8/8/8/8/8/K7 w - - 0 1"] hrozí: 1. b8D',
        "1. c3-d4 b6-c5 nabízelo se 2. d4xb6",
        "1. e4 e5 2. Jf3 Jc6 vyhrávalo 3. Sb5 a6",
        "1. e4 e5 2. Jf3 Jc6 v úvahu přicházelo 3. Sb5, 3. Sc4",
        "1. e4 e5 2. Jf3 Jc6 zajímavější: 3. Sb5",
        "1. e4 e5 2. Jf3 Jc6 hrozí\n3. Sb5",
        "1. e4 e5 2. Jf3 Jc6 a pak např. 3. Sb5",
        "1. e4 e5 2. Jf3 Jc6 a tady jsem po dlouhém přemýšlení pořád čekal\n3. Sb5",
        "1. e4 e5 2. Jf3 Jc6 lepší bylo Jf6! 3. Jxe5",
        "1. e4 e5 2. Jf3 lepší bylo f4 Jc6",
        "1. e4 e5 2. Jf3 lepší bylo f4 Jc6 3. Sb5 a6",
    ],
)
def test_moves_in_a_remark_are_not_played_as_the_game(text):
    assert "not clear where the remark" in fault(text)


@pytest.mark.parametrize(
    ("heading", "winners"),
    [
        ("Výsledek: 1-0\n", [0]),
        ("Bílý: Novák\nČerný: Dvořák\nVýsledek: 0:1\nDatum: včera\n\n", [1]),
        ("Result: draw\n", []),
        ("Novák - Dvořák 1-0\n", [0]),
        ("3. Jan Novák (1850) – Petr Dvořák (1900), Brno 2024, ½–½\n\n", []),
        ("Novák 0:1 Dvořák\n", [1]),
        ("Novák vs. Dvořák (0-1): ", [1]),
        ('[Event "Přebor"]\nVýsledek: 0-1\n', [1]),
        ('Novák - Dvořák 1-0\n[Result "*"]\n', [0]),
        ('Novák - Dvořák 1-0\n[White "Eva"] [Black "Petr"]\n', None),
        ("Minule skončilo Novák - Dvořák 1-0\n", None),
        ("Domácí - Hosté 1:0\n", None),
    ],
)
@pytest.mark.parametrize(("game", "format"), [("chess", "pgn"), ("english", "pdn"), ("czech", "pdn")])
def test_a_result_in_a_heading(game, format, heading, winners):
    first = only(heading + GAMES[game])
    for match in (first, only(first.save(format))):
        assert (match.winners if match.over else None) == winners
    if first.over:
        first.undo()
    assert log(only(first.save(format))) == log(only(GAMES[game]))


def test_two_points_in_a_heading_are_a_win_only_in_draughts():
    assert [only("Brno - Praha 2:0\n" + GAMES[game]).over for game in ("chess", "czech")] == [False, True]


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize(
    ("lines", "winners"),
    [
        (["Výsledek: 1-0", "1. e4 e5", "Výsledek: 0-1", "1. d4 d5"], [[0], [1]]),
        (["Eva - Petr 1-0", "1. e4 e5", "Jan - Ota 0-1", "1. d4 d5"], [[0], [1]]),
        (["1. e4 e5", "Výsledek: 1-0", "1. d4 d5", "Výsledek: 0-1"], [[0], [1]]),
        (["1. e4 e5 1-0", "Výsledek: 1-0", "1. d4 d5"], [[0], []]),
    ],
)
def test_a_result_between_two_games_goes_to_its_own(lines, winners, gap):
    matches, remarks = opened(gap.join(lines))
    assert ([match.winners for match in matches], remarks) == (winners, [])


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("Ahoj, zase jsem prohrál :-(\n\n", "\n\nMěj se ;-) Petr"),
        (
            "Domácí - Hosté 5:3\n1. kolo, 1. 3. 2024, 18:30 - 19:45\n",
            "\n\nCelkem jsme vyhráli 2:0, sraz v 18:30.",
        ),
        ("Stůl a1 (vzadu\n[důležité] {pozor\n1-0\n\n", "\n\n-- \nPetr, tel. 777 123 456"),
        ("Sicilská B22, 1.e4 c5 2.c3\n\n", "\n\nWins are rare"),
        ("Game 3\n=======\n", "\n\n=======\nCo říkáš na Dh4?"),
        ("Minule jsem hrál 1. d4 a prohrál.\n\n", "\n\nPříště zkusím 1. c4 nebo něco jiného."),
    ],
)
@pytest.mark.parametrize("game", GAMES)
def test_text_around_a_game_changes_nothing_and_is_kept(game, before, after):
    clean, match = only(GAMES[game]), only(before + GAMES[game] + after)
    assert (log(match), names(match), match.winners) == (log(clean), names(clean), clean.winners)
    saved = match.save({"english": "pdn", "czech": "pdn", "backgammon": "mat"}.get(game, "pgn"))
    assert [line for line in (before + after).split("\n") if line.strip() not in saved] == []
    assert log(only(saved)) == log(clean)


@pytest.mark.parametrize("game", GAMES)
def test_a_game_quoted_in_a_reply(game):
    quoted = "Petr napsal:\n> " + GAMES[game].replace("\n", "\n> ")
    assert log(only(quoted)) == log(only(GAMES[game]))


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("1. d4 d5 2. Nf3 Nf6\n5. e3 e6 6. Bd3", "Move 3 is due, but the next is numbered 5."),
        ("1 d4 d5\n3 e3 e6", "Move 2 is due, but the next is numbered 3."),
        ('[White "Eva"]\n3. e3 e6 4. d4', "Move 1 is due, but the next is numbered 3."),
        ("1. 11-15 23-19\n3. 8-11 22-17 4. 4-8", "Move 2 is due, but the next is numbered 3."),
        ("1. e4 e5 2. Jf3 Jr6 1-0", "Move 2, 'Jr6', cannot be played."),
        ("1. e4 e5 2. jezdec f3 Jc6 3. d4", "Move 2, 'jezdec', cannot be played."),
        ("1. e4 e5 2. L c4", "Move 2, 'L', cannot be played."),
        ("1. e4 e5 2. ¤f3", "Move 2, '¤f3', cannot be played."),
        ("1. e4 \uf0a4 f6", "Move 1, '\\uf0a4f6', cannot be played."),
        ("1. e4 e5 2. ?f3", "Move 2, '?f3', cannot be played."),
        ("1. e4 e5 2. N@f3", "Move 2, 'N@f3', cannot be played."),
        ('[SetUp "1"] 1. e4', "the FEN tag that gives it is missing"),
        ('[Variant "Odds"] 1. e4', "the FEN tag that gives it is missing"),
        ('[Variant "Three-check"] 1. e4', "do not play: Three-check"),
        ('[Rules "Crazyhouse"] 1. e4', "do not play: Crazyhouse"),
        ('[Variant "Brazilian"] 1. c3-d4', "do not play: Brazilian"),
        ('[GameType "21"] [Variant "Diagonal"] 1. 11-15', "do not play: Diagonal"),
        ('[GameType "21,B,10,10,N1,0"] 1. 11-15', "do not play: GameType 21,B,10"),
        ("Ruská dáma, přebor\n1. c3-d4", "do not play: Ruská dáma"),
    ],
)
def test_what_might_open_as_another_game_is_refused(text, told):
    assert told in fault(text)


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (
            "1. e4 e5 2. Nf3 Nf6 3. Ng1 Ng8\n2. Nf3 Nf6 3. Ng1 Ng8",
            "Move 4 is due, but the next is numbered 2.",
        ),
        ("1. e4 e5\n\nPak přišlo 2. Jf3 Jc6 3. Sb5", "taken for a comment"),
        ("1. e4 e5\n\nHrozilo: 2. Jf3", "taken for a comment"),
        ("Výsledek: 1-0\n1. e4 e5 0-1", "The heading says 1-0, but the moves end with 0-1"),
        ("Eva - Petr 1-0\nJan - Ota 0-1\n1. e4 e5", "several results"),
        ("Výsledek: 5:2\n" + MATCH, "The heading says 5:2, but the moves leave the match unfinished at 4-2."),
    ],
)
def test_what_may_be_meant_otherwise_is_remarked_on(text, told):
    assert [told in remark for remark in opened(text)[1]] == [True]
