"""Addresses that say which edits a gesture comes to. They change nothing: `/edit` does that."""

from collections.abc import Callable, Mapping
from typing import Any

from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from tablewright.api.failures import reasons_for
from tablewright.api.plans import Answers, Plan
from tablewright.api.types import UsageError
from tablewright.studio.request import PageRequest, address, route


def gesture_routes(
    page: str,
    gestures: Mapping[str, Callable[[Any, Answers], Plan]],
    subject: Callable[[PageRequest], object] = lambda request: request.pack,
) -> list[Route]:
    """Each gesture is given the `subject`, and the form's answers."""

    def answering(planner: Callable[[Any, Answers], Plan]) -> Callable[[PageRequest], Response]:
        def answer(request: PageRequest) -> Response:
            try:
                plan = planner(subject(request), request.form)
            except UsageError as error:
                return JSONResponse({"refusal": " ".join(reasons_for(error))}, 400)
            edits = [edit._asdict() for edit in plan.edits]
            then = None if plan.then is None else address(page, **plan.then)
            return JSONResponse({"label": plan.label, "edits": edits, "then": then})

        return answer

    return [route(f"{page}/{name}", answering(each), "POST") for name, each in gestures.items()]
