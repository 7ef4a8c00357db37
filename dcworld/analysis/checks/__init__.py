"""The checks, a module for each subject. Each has a function `problems` that takes the census."""
