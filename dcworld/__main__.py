"""`python -m dcworld` is the `dcworld` command."""

from dcworld.cli.main import dcworld

raise SystemExit(dcworld())
