"""The rules, which know no time, files or screens."""
