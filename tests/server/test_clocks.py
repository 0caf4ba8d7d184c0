"""Clocks across a restart. `test_postgresql.py` has them with several servers."""

from tests.app.manual_clock import ManualClock
from tests.server.seated import Seated, first, serving


def test_a_game_by_link_ends_on_time_across_a_restart_and_the_gap_is_charged_to_nobody(tmp_path):
    clock = ManualClock()
    with serving(tmp_path, clock=clock) as server:
        eva = Seated(server, "chess", ["human", "open"], clock={"seconds": 18, "increment": 2})
        jan = eva.joined_by("Jan")
        eva.play("e2e4")
        server.portal.call(clock.advance, 3)
        jan.play("e7e5")
        server.portal.call(clock.advance, 10)
    for gap in (0.5, 3600):
        clock.time += gap
        with serving(tmp_path, clock=clock) as server:
            server.portal.call(clock.advance, 1)
    with serving(tmp_path, clock=clock) as server:
        assert eva.but(client=server).state()["clock"]["left"] == [6, 17]
    with serving(tmp_path, clock=clock) as server:
        server.portal.call(clock.advance, 7.1)
        [*_, last] = server.portal.call(server.app.state.store.load, eva.id).entries
        assert last[:2] == (0, "timeout")
        with jan.but(client=server).listening() as socket:
            assert first(socket, lambda state: state["over"])["winners"] == [1]
