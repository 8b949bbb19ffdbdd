"""The ``cardcomb`` command: it parses flags, calls the library and prints."""
