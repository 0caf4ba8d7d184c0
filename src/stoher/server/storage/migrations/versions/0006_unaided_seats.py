"""The seats that get no hints and no undo."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("tables", sa.Column("unaided", sa.JSON, nullable=False, server_default="[]"))
