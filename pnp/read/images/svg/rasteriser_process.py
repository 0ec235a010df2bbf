"""Run as a script: takes resvg's arguments as JSON, and gives a PNG. To start fast, it leaves pnp alone."""

import json
import sys
from contextlib import suppress

import resvg_py

_MOST_BYTES = 2 << 30
_REFUSED = 3


def main() -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # a lower limit is already set
            resource.setrlimit(resource.RLIMIT_DATA, (_MOST_BYTES, _MOST_BYTES))
    try:
        sys.stdout.buffer.write(bytes(resvg_py.svg_to_bytes(**json.load(sys.stdin.buffer))))
    except ValueError as error:
        sys.stdout.buffer.write(str(error).encode())
        sys.exit(_REFUSED)


if __name__ == "__main__":
    main()
