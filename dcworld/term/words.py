"""Every phrase that the widgets themselves show. Each passes through `Terminal.translate`."""

WORDS = (
    "Terminal too small", "Continue", "Yes", "No", "Back", "Cancel", "Accept", "Choose", "Pick", "Type", "to narrow",
    "Next group", "Find:", "Nothing matches.", "Scroll", "Page", "Keep the changes?", "Keep", "Discard",
    "Go on editing", "Enter", "Esc",
)  # fmt: skip
