"""Who may do what: the admin's password and sessions, and the key that signs cookies."""
