"""Slips that an author might make in The Long Ebb, each with the finding that must catch it."""

import shutil
from pathlib import Path
from typing import NamedTuple

import yaml

CAMPAIGN = Path(__file__).resolve().parents[2] / "content" / "packs" / "long-ebb"


class Fault(NamedTuple):
    make: object
    finding: tuple[str, str]


FAULTS = {}


def fault(code, subject):
    def register(make):
        FAULTS[make.__name__] = Fault(make, (code, subject))

    return register


class Journal:
    def __init__(self, folder):
        files = sorted((folder / "journal").glob("*.yaml"))
        self.files = {path: yaml.load(path.read_bytes(), yaml.CSafeLoader) for path in files}

    def __getitem__(self, id_):
        section, name = id_.split(".")
        sections = (content["journal"] for content in self.files.values())
        return next(own[section]["paragraphs"][name] for own in sections if section in own)

    def choice(self, id_, goto):
        return next(choice for choice in self[id_]["choices"] if choice.get("goto") == goto)


@fault("soft-lock", "pans.arrive")
def a_key_sold_for_good(journal):
    sale = {"text": "Sell the bar", "cost": {"lose_secret": "capstan_bar"}, "end": "back"}
    journal["pans.arrive"]["choices"].append(sale)
    journal.choice("anchors.arrive", "search")["if"] = "not bar_found"
    journal["anchors.bar"]["do"].append({"set": {"bar_found": True}})
    for ending in ("offer", "shackle"):
        journal.choice("capstan.arrive", ending)["if"] = "has(capstan_bar)"


@fault("unreachable-paragraph", "ending.wall_holds")
def a_status_never_given(journal):
    journal["wall.mended"]["do"].remove({"set": {"wall_mended": True}})
    journal["quay_unshuttered.gang"]["do"].remove({"set": {"wall_mended": True}})


@fault("unreachable-paragraph", "seals.audience")
def a_misplaced_not(journal):
    journal.choice("seals.arrive", "audience")["if"] = "seals_sworn"


@fault("impossible-choice", "pool.spring")
def a_price_nobody_can_pay(journal):
    journal.choice("pool.spring", "dig")["cost"] = {"pay": {"energy": 60}}


@fault("never-given", "lead_line")
def a_secret_that_nothing_gives(journal):
    for content in journal.files.values():
        for section in content["journal"].values():
            for paragraph in section["paragraphs"].values():
                if {"gain_secret": "lead_line"} in paragraph.get("do", ()):
                    paragraph["do"].remove({"gain_secret": "lead_line"})


@fault("closed-place", "marram_bay.124")
def a_place_never_swapped_in(journal):
    journal["belfry.hang"]["do"].remove({"replace_location": 124})


@fault("unreachable-paragraph", "capstan.emmet_sleeve")
def statuses_that_never_go_together(journal):
    journal.choice("capstan.emmet_listens", "emmet_sleeve")["if"] = (
        "skin_stolen and not chest_opened"
    )


@fault("undecided", "capstan.offer")
def statuses_that_only_the_rules_keep_apart(journal):
    journal.choice("capstan.arrive", "offer")["if"] = "whale_saved and whale_dead"


@fault("unreachable-paragraph", "beds.prints")
def a_secret_behind_its_own_door(journal):
    journal.choice("beds.arrive", "prints")["if"] = "has(small_rake)"


@fault("stuck", "pans.bosun")
def only_choices_that_cost(journal):
    journal["pans.bosun"]["choices"][:] = [journal.choice("pans.bosun", "bosun_bought")]


@fault("stuck", "quay.reeve")
def a_branch_with_no_otherwise(journal):
    journal["quay.reeve"]["branch"][-1]["if"] = "count(truth) == 0"


@fault("soft-lock", "chapter_three")
def an_ending_that_cannot_be_won(journal):
    journal["capstan.emmet_yields"]["do"].remove({"set": {"emmet_ready": True}})
    for ending in ("offer", "shackle"):
        journal.choice("capstan.arrive", ending)["if"] = "emmet_ready"


def plant(folder, names):
    shutil.copytree(CAMPAIGN, folder)
    (folder / "planted.yaml").write_text("state: {bar_found: {type: flag}}")
    journal = Journal(folder)
    for name in names:
        FAULTS[name].make(journal)
    for path, content in journal.files.items():
        path.write_text(yaml.dump(content, Dumper=yaml.CSafeDumper, sort_keys=False))
    return folder
