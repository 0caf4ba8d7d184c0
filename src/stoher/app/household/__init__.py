"""A family's people and games. Begin with `service.py`.

Only facts are stored (`facts.py`). Wins, records, medals and standings are worked out from them.
"""
