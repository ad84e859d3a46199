"""The puzzle itself: rules, board, solvers and text forms. Nothing here draws."""
