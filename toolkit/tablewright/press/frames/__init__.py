"""The types of frame. Each module here is one, is named for its key, and declares it as `TYPE`."""

from importlib import import_module
from pkgutil import iter_modules

from tablewright.press.frame import FrameType
from tablewright.press.frame_keys import COMMON_KEYS, STYLE_KEYS

FRAME_TYPES: dict[str, FrameType] = {
    module.name: import_module(f"{__name__}.{module.name}").TYPE
    for module in iter_modules(__path__)
}

#: Every key of any frame. Types that share a key give it the same sort of value.
KEYS = {
    **{name: type_.content for name, type_ in FRAME_TYPES.items()},
    **{name: key for type_ in FRAME_TYPES.values() for name, key in type_.keys.items()},
    **COMMON_KEYS,
    **STYLE_KEYS,
}
