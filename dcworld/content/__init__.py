"""What every adventure starts with: pictures, presets, predefined statistics, rule tables and puzzles."""
