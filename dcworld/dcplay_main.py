"""`python -m dcworld.dcplay_main` is the `dcplay` command. The editor starts a playtest this way."""

from dcworld.cli.main import dcplay

raise SystemExit(dcplay())
