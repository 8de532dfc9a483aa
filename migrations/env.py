"""Runs migrations on the given engine or the application's, and leaves logging alone."""

from alembic import context

from app.store.database.connection import db

engine = context.config.attributes.get("engine") or db.engine
on_sqlite = engine.dialect.name == "sqlite"

with engine.connect() as connection:
    if on_sqlite:
        # A batch migration drops and recreates a table, which would cascade to its children.
        connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    try:
        context.configure(connection=connection, target_metadata=db.metadata, render_as_batch=True)
        context.run_migrations()
        if on_sqlite and connection.exec_driver_sql("PRAGMA foreign_key_check").first():
            raise RuntimeError("The migration would leave rows without their parents, so it was undone.")
        connection.commit()
    finally:
        connection.invalidate()  # keeps a connection without foreign keys out of the pool
