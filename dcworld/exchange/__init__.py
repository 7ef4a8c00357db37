"""Other forms of an adventure: TOML source, Tiled maps, pictures, puzzle JSON and PO files."""
