"""The database's own upkeep: connections, the schema, locks, backups and its files."""
