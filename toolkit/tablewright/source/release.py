"""Which release of Tablewright this is."""

VERSION = "1.0.0"
