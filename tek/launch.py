"""The program's entry point. Started from the desktop, a window that cannot open says why in a dialog."""

import io
import os
import stat
import sys
import traceback
from contextlib import redirect_stderr, suppress
from typing import TextIO

CRASHED = 1


def main() -> int:
    # Imported here, since the bots' process loads this module too, and never calls it.
    from tek import cli

    if is_watched(sys.stderr):
        return cli.main()
    errors = _Recorder(sys.stderr)
    try:
        with redirect_stderr(errors):
            status = cli.main()
    except Exception as error:
        if not cli.opens_window(sys.argv[1:]):
            raise
        traceback.print_exception(error, file=errors)
        _alert(_describe_crash(error))
        return CRASHED
    if status == cli.BAD_INPUT and cli.opens_window(sys.argv[1:]):
        _alert(errors.getvalue().removeprefix("tek: "))
    return status


def is_watched(stream: TextIO | None) -> bool:
    """Whether it goes to a terminal, or through a pipe to a program.

    A desktop gives a program nothing at all (Windows), the null device (macOS), or a log (Linux).
    """
    if stream is None:
        return False
    return stream.isatty() or stat.S_ISFIFO(os.fstat(stream.fileno()).st_mode)


class _Recorder(io.StringIO):
    """Keeps what is written, and passes it on to the desktop's log if there is one."""

    def __init__(self, log: TextIO | None) -> None:
        super().__init__()
        self._log = log

    def write(self, text: str) -> int:
        if self._log:
            self._log.write(text)
        return super().write(text)


def _describe_crash(error: Exception) -> str:
    from tek.profile.reports import write_report

    lines = ["An unexpected error stopped the game.", f"{type(error).__name__}: {error}"]
    with suppress(OSError):
        lines.append(f"There is a report in {write_report(None, error)}")
    return "\n\n".join(lines)


def _alert(message: str) -> None:
    # If pygame is what failed, there is nothing to show a dialog with.
    with suppress(ImportError):
        from tek.ui.alert import alert

        alert(message)
