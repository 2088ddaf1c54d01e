"""The Mac app's description of itself, and its archive."""

import platform
import subprocess
from pathlib import Path

from tools.package.product import APP_ID, AUTHOR, EXTENSION, MIME_TYPE, VERSION, package_path

APP = "tek.app"
_GAME_FILE_TYPE = f"{APP_ID}.game"

# A double-clicked file reaches the game as if it had been dropped on the window.
INFO = {
    "CFBundleVersion": VERSION,
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": "tek game",
            "CFBundleTypeRole": "Viewer",
            "LSHandlerRank": "Owner",
            "LSItemContentTypes": [_GAME_FILE_TYPE],
        }
    ],
    "LSApplicationCategoryType": "public.app-category.board-games",
    # Without these two, macOS keeps the app from finding or reaching anything on the Wi-Fi.
    "NSBonjourServices": ["_tek._tcp"],
    "NSLocalNetworkUsageDescription": "To host a table for friends on this network, or to join theirs.",
    "NSHighResolutionCapable": True,
    "NSHumanReadableCopyright": f"{AUTHOR}. MIT licence.",
    "UTExportedTypeDeclarations": [
        {
            "UTTypeIdentifier": _GAME_FILE_TYPE,
            "UTTypeDescription": "tek game",
            "UTTypeConformsTo": ["public.text"],
            "UTTypeTagSpecification": {"public.filename-extension": [EXTENSION], "public.mime-type": [MIME_TYPE]},
        }
    ],
}


def make_zip(app: Path) -> Path:
    """With ditto, which keeps the links and attributes that the app's signature covers."""
    processor = "apple-silicon" if platform.machine() == "arm64" else "intel"
    archive = package_path(f"macos-{processor}.zip")
    subprocess.run(["ditto", "-c", "-k", "--sequesterRsrc", "--keepParent", app, archive], check=True)
    return archive
