"""Try a built or installed tek: its commands, a served table, and a game between bots in its window.

    python -m tools.package.check_executable [PROGRAM]

On Linux the window needs Xvfb and xdotool. On macOS it is not tried.
"""

import argparse
import json
import struct
import sys
from pathlib import Path

from tools.package.check_network import check_network, check_tls
from tools.package.product import DIST, bytes_in
from tools.package.trial import GAME_FILE, Trial, expect, new_trial, passes, playing

BUILT = {"darwin": "tek.app/Contents/MacOS/tek", "linux": "tek/tek", "win32": "tek/tek.com"}
MOST_MEGABYTES = 90


def check_bundle(trial: Trial) -> None:
    folder = trial.program.resolve().parent
    megabytes = bytes_in(folder) / 1e6
    print(f"        {megabytes:.1f} MB")
    expect(megabytes <= MOST_MEGABYTES, f"it is larger than {MOST_MEGABYTES} MB")
    for unwanted in ("*numpy*", "*tkinter*", "*NotoSerif*"):
        expect(not any(folder.rglob(unwanted)), f"it contains {unwanted}")
    expect((folder / "licences" / "README.txt").exists(), "it has no index of licences")
    for package in ("pygame-ce", "websockets", "zeroconf", "truststore", "segno"):
        expect((folder / "licences" / f"{package}.txt").exists(), f"it lacks the licence of {package}")


def check_data(trial: Trial) -> None:
    trial.run("check")


def check_replay(trial: Trial) -> None:
    expect(trial.run("replay", GAME_FILE).strip(), "the log is empty")
    position = json.loads(trial.run("replay", GAME_FILE, "--json"))
    expect(position["seats"][0]["tower"] == 1, f"the first seat should have built: {position['seats'][0]}")
    trial.run("replay", "missing.tek", status=2)


def check_picture(trial: Trial) -> None:
    trial.run("picture", GAME_FILE, "-o", "table.png", "--size", "1280x720", "--lang", "zh-TW")
    picture = (trial.folder / "table.png").read_bytes()
    expect(struct.unpack_from(">2I", picture, 16) == (1280, 720), "the picture has the wrong size")
    expect(len(picture) > 100_000, "the picture is nearly blank")


def check_arena(trial: Trial) -> None:
    report = json.loads(trial.run("arena", "hard", "random", "--games", "2", "--seed", "1", "--json"))
    expect(report["games"] == 2, f"two games should have been played: {report}")


def check_window(trial: Trial) -> None:
    with playing(trial, [trial.program, GAME_FILE]):
        pass
    trial.run("replay", str(trial.exported_game()))


COMMAND_CHECKS = (check_data, check_replay, check_picture, check_arena, check_network, check_tls)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("program", nargs="?", type=Path, default=DIST / BUILT[sys.platform], help="default: in dist")
    program = parser.parse_args().program.absolute()
    if not program.is_file():
        parser.error(f"there is no program at {program}")
    checks = list(COMMAND_CHECKS)
    if (program.resolve().parent / "_internal").is_dir():
        checks.insert(0, check_bundle)
    if sys.platform != "darwin":
        checks.append(check_window)
    with new_trial(program) as trial:
        return 0 if passes(trial, checks) else 1


if __name__ == "__main__":
    sys.exit(main())
