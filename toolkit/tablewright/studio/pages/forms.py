"""Forms for scenarios, decks and state, the grid of cards, and what a deletion would break."""

from starlette.responses import Response

from tablewright.api.editing import ABSENT, CARD_ROLES, loaded_value
from tablewright.api.forms import card_kinds, form_for
from tablewright.api.renaming import find_id
from tablewright.api.subjects import faults_in
from tablewright.studio.excerpts import Pages
from tablewright.studio.request import PageRequest, route

#: Each section that has a form here, with its heading and the word for one of its definitions.
_SECTIONS = {
    "scenarios": ("Scenarios and chapters", "scenario"),
    "decks": ("Decks", "deck"),
    "state": ("State", "status"),
}
_PAGES = {"cards": "/cards", "encounters": "/cards", "journal": "/story", "maps": "/maps"}
_ROWS_A_PAGE = 60


def _definitions(request: PageRequest) -> Response:
    editor, (pack, stamp) = request.editor, request.editable
    section = request.query.get("section", "")
    section = section if section in _SECTIONS else "scenarios"
    # One that has been spoilt is left out of the latest version, and must still be mended here.
    ids = {
        name: [*{**request.pack.definitions[name], **pack.definitions[name]}] for name in _SECTIONS
    }
    # A system's own state is its rules' business.
    state = {**request.pack.definitions["state"], **pack.definitions["state"]}
    ids["state"] = [id_ for id_, node in state.items() if pack.folder in node.where.path.parents]
    id_ = request.query.get("id") or next(iter(ids[section]), "")
    written = editor.written(pack, stamp, (section, id_)) if id_ else ABSENT
    exists = written is not ABSENT or loaded_value(pack, (section, id_)) is not ABSENT
    return request.page(
        "definitions.html",
        sections=_SECTIONS,
        ids=ids,
        section=section,
        id=id_,
        stamp=stamp,
        controls=form_for(pack, (section, id_), written) if exists else None,
        faults=faults_in(request.pack, request.edition.findings, section).get(id_, []),
    )


def _grid(request: PageRequest) -> Response:
    editor, (pack, stamp) = request.editor, request.editable
    kinds = card_kinds(pack)
    cards = [card for card in pack.cards.values() if card.role != "place"]
    kind = kinds.get(request.query.get("kind", "")) or (cards[-1].kind if cards else kinds["card"])
    cards = [card for card in cards if card.kind is kind]
    sections = {role: section for section, role in CARD_ROLES.items()}
    section = sections[cards[0].role] if cards else "cards"
    paths = [(section, card.id) for card in cards if sections[card.role] == section]
    pages = Pages(paths, request.number("page"), _ROWS_A_PAGE)
    columns = [
        control
        for control in form_for(pack, (section, ""), {}, kind)
        if not (control.is_seldom or control.widget == "yaml" or control.path[-1] == "kind")
    ]
    forms = {
        path[1]: form_for(pack, path, editor.written(pack, stamp, path)) for path in pages.items
    }
    return request.page(
        "grid.html",
        kinds={id_: each.name or id_ for id_, each in kinds.items()},
        kind=kind,
        section=section,
        stamp=stamp,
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


ROUTES = [route("/scenarios", _definitions), route("/cards/grid", _grid), route("/delete", _delete)]
