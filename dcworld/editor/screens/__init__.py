"""Data screens and pickers."""
