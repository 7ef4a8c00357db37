"""The terminal: keys, colours, drawing, forms and lists."""
