"""A virtual PC with a real Linux console, emulated in software. See docs/testing.md."""
