"""Class lists, from the files that school systems and spreadsheets save."""
