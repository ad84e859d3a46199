"""The report has moved to `judging`."""

from ..judging.report import FAILED, NOT_JUDGED, PASSED, STATUS, Report, Verdict

__all__ = ["FAILED", "NOT_JUDGED", "PASSED", "STATUS", "Report", "Verdict"]
