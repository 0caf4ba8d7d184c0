"""The players' clocks, and the pulse that tells how long no server was up."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("tables", sa.Column("clock", sa.JSON))
    op.add_column("tables", sa.Column("paused", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("tables", sa.Column("interruption", sa.JSON))
    op.add_column("entries", sa.Column("clock", sa.Double))
    op.add_column("entries", sa.Column("at", sa.Double))
    op.create_table(
        "pulse",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("last", sa.Double, nullable=False),
        sa.Column("lost", sa.Double, nullable=False),
    )
