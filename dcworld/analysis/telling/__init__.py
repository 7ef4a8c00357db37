"""Turning what a search has found into commands and sentences."""
