"""Regular expressions that are compiled when they are first used.

pnp has some 150 of them. One command needs few, and compiling all would take a twentieth of a small build.
"""

import re
from typing import Any, cast


class _Uncompiled:
    def __init__(self, pattern: str, flags: int) -> None:
        self.pattern, self._flags = pattern, flags

    def __getattr__(self, name: str) -> Any:
        setattr(self, name, found := getattr(re.compile(self.pattern, self._flags), name))
        return found


def regex(pattern: str, flags: int = 0) -> re.Pattern[str]:
    """In place of `re.compile`, for a module's constants. Use it through its own methods."""
    return cast("re.Pattern[str]", _Uncompiled(pattern, flags))
