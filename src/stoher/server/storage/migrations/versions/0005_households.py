"""Households, their devices, and which of their people sit at a table."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("tables", sa.Column("households", sa.JSON, nullable=False, server_default="{}"))
    op.add_column("tables", sa.Column("persons", sa.JSON, nullable=False, server_default="[]"))
    op.add_column("tables", sa.Column("marks", sa.JSON, nullable=False, server_default="[]"))
    op.add_column("tables", sa.Column("original", sa.JSON))
    op.create_table(
        "facts",
        sa.Column("household", sa.String, primary_key=True),
        sa.Column("key", sa.String, primary_key=True),
        sa.Column("stamp", sa.String, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
    )
    op.create_table(
        "listings",
        sa.Column("household", sa.String, primary_key=True),
        sa.Column("key", sa.String, primary_key=True),
        sa.Column("name", sa.String, primary_key=True),
        sa.Column("place", sa.BigInteger, nullable=False),
    )
    op.create_index("ix_listings_in_order", "listings", ["household", "name", "place", "key"])
    op.create_table(
        "devices",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("household", sa.String, nullable=False, index=True),
        sa.Column("label", sa.String, nullable=False),
        sa.Column("added", sa.BigInteger, nullable=False),
        sa.Column("code", sa.String, index=True),
        sa.Column("expires", sa.BigInteger),
    )
