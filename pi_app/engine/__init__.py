"""The table without its parts: no time, threads, files or hardware in here."""
