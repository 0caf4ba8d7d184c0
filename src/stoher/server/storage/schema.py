"""What the database holds. A change here needs a migration."""

import sqlalchemy as sa

# The newest migration. Knowing it here saves importing Alembic at every start.
REVISION = "0007"

metadata = sa.MetaData()
tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("game", sa.String, nullable=False),
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Column("options", sa.JSON, nullable=False),
    sa.Column("real_dice", sa.Boolean, nullable=False),
    sa.Column("clock", sa.JSON),
    sa.Column("created", sa.DateTime(timezone=True), nullable=False),
    # The seating.
    sa.Column("token_hash", sa.String, key="host", nullable=False),
    sa.Column("seats", sa.JSON, nullable=False),
    sa.Column("names", sa.JSON, nullable=False),
    sa.Column("hints", sa.Boolean, nullable=False, server_default=sa.true()),
    sa.Column("guests", sa.JSON, nullable=False, server_default="{}"),
    sa.Column("unaided", sa.JSON, nullable=False, server_default="[]"),
    sa.Column("away", sa.JSON, nullable=False, server_default="[]"),
    sa.Column("declined", sa.JSON, nullable=False, server_default="[]"),
    sa.Column("unseated", sa.JSON, nullable=False, server_default="[]"),
    sa.Column("newcomer_at", sa.Integer, nullable=False, server_default="0"),
    sa.Column("proposal", sa.JSON),
    sa.Column("rematch", sa.String),
    sa.Column("households", sa.JSON, nullable=False, server_default="{}"),
    sa.Column("persons", sa.JSON, nullable=False, server_default="[]"),
    sa.Column("marks", sa.JSON, nullable=False, server_default="[]"),
    sa.Column("original", sa.JSON),
    sa.Column("paused", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("interruption", sa.JSON),
    sa.Column("version", sa.Integer, nullable=False, server_default="0"),
    # Lets a server that starts find the games that were waiting for the computer, or had a clock running.
    sa.Column(
        "computer_to_move", sa.Boolean, key="goes_on_by_itself", nullable=False, server_default=sa.false()
    ),
    sa.Index("ix_tables_computer_to_move", "goes_on_by_itself"),
)
entries = sa.Table(
    "entries",
    metadata,
    sa.Column("table_id", sa.String, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("seq", sa.Integer, primary_key=True),
    sa.Column("seat", sa.Integer),
    sa.Column("action", sa.String, nullable=False),
    sa.Column("dice", sa.JSON, nullable=False),
    sa.Column("typed", sa.Boolean, nullable=False),
    sa.Column("by_computer", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("clock", sa.Double),
    sa.Column("at", sa.Double),
)
# One row, which `stoher.app.playing_time` explains.
pulse = sa.Table(
    "pulse",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("last", sa.Double, nullable=False),
    sa.Column("lost", sa.Double, nullable=False),
)
# The tags and comments of a game from a file. They may be long, and only saving reads them.
notes = sa.Table(
    "notes",
    metadata,
    sa.Column("table_id", sa.String, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("notes", sa.JSON, nullable=False),
)
# A code with a seat moves that seat to another device. One without is an invitation.
codes = sa.Table(
    "codes",
    metadata,
    sa.Column("code", sa.String, primary_key=True),
    sa.Column(
        "table_id", sa.String, sa.ForeignKey("tables.id", ondelete="CASCADE"), nullable=False, index=True
    ),
    sa.Column("seat", sa.Integer),
    sa.Column("expires", sa.DateTime(timezone=True), nullable=False, index=True),
)
facts = sa.Table(
    "facts",
    metadata,
    sa.Column("household", sa.String, primary_key=True),
    sa.Column("key", sa.String, primary_key=True),
    sa.Column("stamp", sa.String, nullable=False),
    sa.Column("text", sa.Text, nullable=False),
)
# The lists that each fact is in. `place` is its rank, negated, so that a list is read in the index's order.
listings = sa.Table(
    "listings",
    metadata,
    sa.Column("household", sa.String, primary_key=True),
    sa.Column("key", sa.String, primary_key=True),
    sa.Column("name", sa.String, primary_key=True),
    sa.Column("place", sa.BigInteger, nullable=False),
    sa.Index("ix_listings_in_order", "household", "name", "place", "key"),
)
# A browser has a row here once it has invited another or has joined one.
devices = sa.Table(
    "devices",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("household", sa.String, nullable=False, index=True),
    sa.Column("label", sa.String, nullable=False),
    sa.Column("added", sa.BigInteger, nullable=False),
    # With this code, until it expires, one more device can join.
    sa.Column("code", sa.String, index=True),
    sa.Column("expires", sa.BigInteger),
)
