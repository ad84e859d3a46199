"""The puzzle itself: rules, board and solvers. Nothing here draws."""
