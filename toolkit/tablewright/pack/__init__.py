"""From files to a frozen, typed Pack: declarations first, then the content they describe."""
