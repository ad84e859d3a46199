"""The function that is shown and followed: ours, or one that is read from a user's file.

Source    The file, parsed into one syntax for all five languages. It is never run.
Steps     The calls and moves of one call, worked out from that syntax by `evaluate`.
Reading   A function with a meaning for its parameters, which `roles` chooses.
Trial     The moves of a reading on a board, up to the first illegal one.
Mend      A change to the text that makes the trial right.
Slip      A fault beside the recursion, which withholds a pass (`scope`, `verdict`).
Finding   The report on all that (`verdict`).
"""
