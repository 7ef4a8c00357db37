"""Where the sample adventure is."""

from pathlib import Path


def sample_folder() -> Path:
    """Inside the package when installed from a wheel, and beside it in a checkout."""
    package = Path(__file__).resolve().parent.parent
    packaged = package / "sample_adventure"
    return packaged if packaged.is_dir() else package.parent / "sample_adventure"
