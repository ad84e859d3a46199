"""The two commands: arguments and messages only."""

import gc

# A short run is mostly imports, which make many objects and next to no garbage.
RARE_COLLECTIONS = 100_000


def render_main() -> None:
    """hanoi-render"""
    gc.set_threshold(RARE_COLLECTIONS)
    from .render import main

    main()


def check_main() -> None:
    """hanoi-check"""
    gc.set_threshold(RARE_COLLECTIONS)
    from .check import main

    main()
