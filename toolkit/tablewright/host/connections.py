"""A connection that asks for nothing must not keep a guest out."""

import asyncio
from time import monotonic

from uvicorn.protocols.http.h11_impl import H11Protocol


class YieldingProtocol(H11Protocol):
    """When connections run out, the one that has been idle longest makes way for a new one."""

    _idle_since = 0.0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        self._idle_since = monotonic()
        super().connection_made(transport)
        if self.limit_concurrency and len(self.connections) >= self.limit_concurrency:
            others = (one for one in self.connections if isinstance(one, YieldingProtocol))
            if idle := [one for one in others if one is not self and one._is_idle()]:
                min(idle, key=lambda one: one._idle_since).transport.abort()

    def on_response_complete(self) -> None:
        self._idle_since = monotonic()
        super().on_response_complete()

    def _is_idle(self) -> bool:
        """So is one that has sent only part of a request's head."""
        is_answered = self.cycle is None or self.cycle.response_complete
        is_gone = self.transport.is_closing() and not self.transport.get_write_buffer_size()
        return is_answered and not is_gone
