"""The two commands: arguments and messages only."""


def render_main() -> None:
    """hanoi-render"""
    from .render import main

    main()


def check_main() -> None:
    """hanoi-check"""
    from .check import main

    main()
