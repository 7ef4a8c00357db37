"""The adventure's files while it is being edited."""

from dcworld.editor.session import Session


class Storage:
    def __init__(self, session: Session) -> None:
        self.session = session
