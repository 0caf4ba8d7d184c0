"""Who has declined a rematch, and whose seat the host has freed."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("tables", sa.Column("declined", sa.JSON, nullable=False, server_default="[]"))
    op.add_column("tables", sa.Column("unseated", sa.JSON, nullable=False, server_default="[]"))
