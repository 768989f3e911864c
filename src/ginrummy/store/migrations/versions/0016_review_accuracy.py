"""Keep each review's accuracy beside it, for the profile's chart."""

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"


def upgrade() -> None:
    op.add_column("reviews", sa.Column("accuracy", sa.Float(), nullable=True))
    reviews = sa.table("reviews", sa.column("review", sa.JSON()), sa.column("accuracy", sa.Float()))
    op.execute(reviews.update().values(accuracy=reviews.c.review["accuracy"].as_float()))
