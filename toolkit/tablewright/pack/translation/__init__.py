"""A pack in another language: its words gathered into gettext catalogues, and put back."""
