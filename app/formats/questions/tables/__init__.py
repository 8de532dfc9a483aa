"""Questions in rows and columns: find the cells, then what each column holds, then how the key reads."""
