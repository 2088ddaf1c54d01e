# PyInstaller's recipe, run by tools/build_executable.py.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, copy_metadata

from tools.bundle import contents, icon

datas = contents.data_files()
for plugin in contents.FONT_PLUGINS:
    datas += collect_data_files(plugin) + copy_metadata(plugin)

analysis = Analysis(
    [str(contents.ROOT / "main.py")],
    datas=datas,
    hiddenimports=[*contents.own_modules(), *contents.FONT_PLUGINS, "manimgx_fonts"],
    excludes=list(contents.UNUSED_MODULES),
)
files = [file for file in analysis.binaries + analysis.datas if contents.is_wanted(file[0])]

windows = {}
if sys.platform == "win32":
    ico = Path(workpath) / "tek.ico"
    ico.write_bytes(icon.ico())
    # A console program, so that its commands can print; started from Explorer, it hides the console.
    windows = {"icon": str(ico), "hide_console": "hide-early"}

program = EXE(PYZ(analysis.pure), analysis.scripts, name="tek", exclude_binaries=True, upx=False, **windows)
COLLECT(program, files, name="tek", upx=False)
