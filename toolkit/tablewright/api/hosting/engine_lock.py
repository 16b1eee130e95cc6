"""Games share their rules, which are compiled on first use, so only one runs them at a time.

It is never held while a file is written or a bot thinks.
"""

from threading import RLock

ENGINE = RLock()
