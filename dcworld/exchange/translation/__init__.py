"""An adventure in other languages: its texts as PO files, and playing by them."""
