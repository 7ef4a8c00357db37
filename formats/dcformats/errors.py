"""Everything that dcformats raises. Each message names the file and the cause, and can be shown as it is."""


class FormatError(Exception):
    """A file cannot be read or written, or a record holds something that cannot be stored."""


class InvalidValue(FormatError):
    """A field holds a value outside its declaration."""


class MissingFile(FormatError):
    """There is no such file."""


class ForeignFile(FormatError):
    """The file is not one of ours."""


class NewerFile(FormatError):
    """The file was written by a later release."""


class DamagedFile(FormatError):
    """The file is ours, but its bytes were altered."""


class TruncatedFile(DamagedFile):
    """The file is ours, but its end is missing."""


class DamagedWorld(DamagedFile):
    """One world is damaged. The others are whole."""

    def __init__(self, message: str, number: int) -> None:
        super().__init__(message)
        self.number = number


class ChangedOnDisk(FormatError):
    """Saving would overwrite what somebody else wrote."""


class SaveFailed(FormatError):
    """The system refused a write. What was on the disk before is still there."""
