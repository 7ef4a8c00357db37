"""Work on maps: flood, shapes, paths and generators."""
