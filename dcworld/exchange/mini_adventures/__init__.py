"""Mini adventure files, and the adventures that are generated from them."""
