# PyInstaller's recipe, run by tools/package/build_executable.py.
import sys
from pathlib import Path

from tools.package import contents, icon, macos, notices, product, windows

work = Path(workpath)
analysis = Analysis(
    [str(product.ROOT / "main.py")],
    datas=contents.data_files(),
    hiddenimports=contents.own_modules(),
    excludes=list(contents.UNUSED_MODULES),
    module_collection_mode=dict.fromkeys(contents.LOOSE_PACKAGES, "py"),
)
modules = PYZ(analysis.pure)
files = [(name, source, kind) for name, source, kind in analysis.binaries + analysis.datas if contents.is_wanted(name)]

# The licences are among the assets, where the game can show them and where a Mac app's signature covers them.
module_names = [name for name, _, _ in analysis.pure]
packages = notices.packages_of([*module_names, *contents.LOOSE_PACKAGES, *contents.font_packages(), "PyInstaller"])
notices.write_notices(work / "licences", [name for name, _, _ in files], packages)
for text in (work / "licences").iterdir():
    files.append((str(Path(contents.ASSETS, "licences", text.name)), str(text), "DATA"))


def program(name, **options):
    return EXE(modules, analysis.scripts, name=name, exclude_binaries=True, upx=False, **options)


if sys.platform == "win32":
    (work / "tek.ico").write_bytes(icon.ico())
    resources = {"icon": str(work / "tek.ico"), "version": windows.version_details()}
    programs = [program("tek", console=False, **resources), program(windows.CONSOLE_BUILD, console=True, **resources)]
else:
    programs = [program("tek", console=sys.platform != "darwin")]

folder = COLLECT(*programs, files, name="tek", upx=False)

if sys.platform == "darwin":
    (work / "tek.icns").write_bytes(icon.icns())
    BUNDLE(
        folder,
        name=macos.APP,
        icon=str(work / "tek.icns"),
        bundle_identifier=product.APP_ID,
        version=product.VERSION,
        info_plist=macos.INFO,
    )
