"""The database: SQLAlchemy Core and Alembic, on SQLite or PostgreSQL."""
