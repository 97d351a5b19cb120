"""What the chapters and their checks need, and the package does not. Run `start.py` to import from here."""
