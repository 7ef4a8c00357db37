"""Map tools: selections, shapes, stamps and generators."""
