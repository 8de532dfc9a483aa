"""The games as pure functions: no Flask, SQL, files or clock."""
