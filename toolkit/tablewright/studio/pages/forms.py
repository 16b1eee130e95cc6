"""Forms for scenarios, decks, state and kinds; the grid of cards; what a deletion would break."""

from collections import Counter
from contextlib import suppress
from functools import partial
from typing import Any

from starlette.responses import Response
from starlette.routing import Route

from tablewright.api.edit_recipes import is_encounter_kind, starting_values
from tablewright.api.editing import ABSENT, CARD_ROLES, Edit, loaded_value
from tablewright.api.form_editing import GESTURES, Forms, rule_builder
from tablewright.api.form_options import FIELD_TYPES, card_kinds, own_cards
from tablewright.api.forms import PLAIN_WIDGETS, Control, form_for, manifest_form
from tablewright.api.renaming import find_id
from tablewright.api.rule_builder import page_query
from tablewright.api.step_outline import Block, outline
from tablewright.api.story_rules import rule_words
from tablewright.api.subjects import faults_in
from tablewright.api.types import Pack, UsageError
from tablewright.api.wording import label_of
from tablewright.studio.excerpts import Pages
from tablewright.studio.gestures import gesture_routes
from tablewright.studio.request import PageRequest, route

#: Each section that has a form here, with its heading and the word for one of its definitions.
_SECTIONS = {
    "scenarios": ("Scenarios and chapters", "scenario"),
    "decks": ("Decks", "deck"),
    "state": ("Statuses", "status"),
    "kinds": ("Kinds of card", "kind"),
}
_PAGES = {"cards": "/cards", "encounters": "/cards", "journal": "/story", "maps": "/maps"}
_ROWS_A_PAGE = 60


def form_values(request: PageRequest) -> dict[str, Any]:
    """What `forms.html` needs. A page that uses it also has `form_routes`."""
    (pack, stamp), builder = request.editable, None
    with suppress(UsageError):
        builder = rule_builder(_forms(request), request.query) if "rule" in request.query else None
    return {
        "stamp": stamp,
        "builder": builder,
        "page_query": page_query(request.query),
        "rule_words": partial(rule_words, pack),
        "outline": partial(_outline, pack),
        "field_types": FIELD_TYPES,
    }


def _outline(pack: Pack, steps: Control) -> Block:
    emptied = None if steps.is_required else Edit("remove", steps.removal)
    return outline(pack, steps.path, steps.value, steps.setting, emptied)


def form_routes(page: str) -> list[Route]:
    return gesture_routes(page, GESTURES, _forms)


def _forms(request: PageRequest) -> Forms:
    pack, stamp = request.editable
    return Forms(pack, partial(request.editor.written, pack, stamp))


def _definitions(request: PageRequest) -> Response:
    editor, (pack, stamp) = request.editor, request.editable
    section = request.query.get("section", "")
    is_manifest = section == "pack"
    section = section if section in _SECTIONS else "scenarios"
    # One that has been spoilt is left out of the latest version, and must still be mended here.
    nodes = {
        name: {**request.pack.definitions[name], **pack.definitions[name]} for name in _SECTIONS
    }
    # A system's own state and kinds are its rules' business.
    ids = {
        name: {
            id_: node.get("title") or node.get("name") or label_of(id_)
            for id_, node in nodes[name].items()
            if name not in ("state", "kinds") or pack.folder in node.where.path.parents
            if id_ in pack.definitions[name]
            or editor.written(pack, stamp, (name, id_)) is not ABSENT
        }
        for name in _SECTIONS
    }
    id_ = request.query.get("id") or next(iter(ids[section]), "")
    written = editor.written(pack, stamp, (section, id_)) if id_ else ABSENT
    exists = written is not ABSENT or loaded_value(pack, (section, id_)) is not ABSENT
    controls = form_for(pack, (section, id_), written) if exists else None
    return request.page(
        "definitions.html",
        is_manifest=is_manifest,
        sections=_SECTIONS,
        ids=ids,
        section=section,
        id=id_,
        **form_values(request),
        controls=manifest_form(pack) if is_manifest else controls,
        faults=faults_in(request.pack, request.edition.findings, section).get(id_, []),
    )


def _grid(request: PageRequest) -> Response:
    editor, (pack, stamp) = request.editor, request.editable
    kinds = card_kinds(pack)
    cards = [card for card in pack.cards.values() if card.role != "place"]
    kind = kinds.get(request.query.get("kind", "")) or next(
        (
            kinds[id_]
            for id_, _ in Counter(
                card.kind.id for card in own_cards(pack) if card.role != "place"
            ).most_common(1)
        ),
        kinds["card"],
    )
    cards = [card for card in cards if card.kind is kind]
    sections = {role: section for section, role in CARD_ROLES.items()}
    section = sections[cards[0].role] if cards else "cards"
    section = "encounters" if is_encounter_kind(pack, kind) and not cards else section
    paths = [(section, card.id) for card in cards if sections[card.role] == section]
    pages = Pages(paths, request.number("page"), _ROWS_A_PAGE)
    columns = [
        control
        for control in form_for(pack, (section, ""), {}, kind)
        if control.widget in PLAIN_WIDGETS and not (control.is_seldom or control.path[-1] == "kind")
    ]
    forms = {
        path[1]: form_for(pack, path, editor.written(pack, stamp, path)) for path in pages.items
    }
    return request.page(
        "grid.html",
        kinds={id_: each.name or id_ for id_, each in kinds.items()},
        kind=kind,
        section=section,
        **form_values(request),
        starts=next(starting_values(pack, section, kind)),
        pages=pages,
        following=[path[1] for path in paths[(pages.number - 1) * _ROWS_A_PAGE :]],
        columns=columns,
        rows={id_: {c.path[-1]: c for c in controls} for id_, controls in forms.items()},
    )


def _delete(request: PageRequest) -> Response:
    pack, stamp = request.editable
    path = find_id(pack, request.query.get("id", ""))
    return request.page(
        "delete.html",
        path=path,
        stamp=stamp,
        dependants=request.editor.dependants(pack, stamp, path),
        back=_PAGES.get(str(path[0]), "/scenarios"),
    )


ROUTES = [
    route("/scenarios", _definitions),
    route("/cards/grid", _grid),
    route("/delete", _delete),
    *form_routes("/scenarios"),
]
