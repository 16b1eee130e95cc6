from tablewright.pack.edition import edition_of


def test_an_edition_is_as_written_and_gathers_every_credit(load, write_pack):
    write_pack("version: 3\ncredits: Maps by the base", name="base")
    pack = load("""
        extends: [../base]
        version: 1.10
        authors: The Guild
        licence: CC BY 4.0
        credits: [Tested by the club]
        icons:
          mana: {like: drop, credit: Icons by the shop}
          life: {like: heart, credit: Icons by the shop}
    """)
    assert pack.findings == ()
    thanks = ("Tested by the club", "Maps by the base", "Icons by the shop")
    assert edition_of(pack) == ("1.10", ("The Guild",), "CC BY 4.0", thanks)


def test_a_pack_need_not_name_its_edition(load):
    assert edition_of(load("")) == ("", (), "", ())
