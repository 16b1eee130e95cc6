from compatibility.surface import flattened, recorded, surface


def test_the_public_names_are_those_on_record():
    now, promised = flattened(surface()), flattened(recorded())
    assert sorted(promised - now) == [], "These names have been promised, so they must stay."
    assert sorted(now - promised) == [], "To make these public, run tests/compatibility/surface.py."
