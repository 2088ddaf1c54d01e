record.title: About your record
record.restored: Your record was damaged or missing, so its backup of {time} has taken its place. Any move, result or progress since then is missing.
record.no_backup: Your record was damaged or missing, and it has no sound backup. It begins afresh, with whatever an earlier version left in its folder.
record.set_aside: "The damaged file has been kept: {path}"
record.newer: "Your record belongs to a newer version of the game, so it is left alone, and nothing that you play here is saved: {path}"
record.barred: "Your record cannot be read, so none of it is shown, and nothing that you play is saved until it can be. Check who owns the file and who may read it: {path}"
record.unread: "These could not be read, and were left out. The files are as they were.\n{faults}"
record.trouble: The game could not be saved ({cause}). You can play on, and it will be saved as soon as it can be.
record.copy: This game came from a file. It is a copy, and counts for nothing.
record.gone: This game has been deleted.
record.helped: with help
record.move: Export or import
record.move_words: "Export writes your games, results and progress to a new folder, to take to another computer.\n\nImport adds such a folder to the record here, and loses nothing of either. Type where it is, or drop it on the window."
record.export: Export
record.import: Import
record.import_from: The folder to import
record.no_folder: Type a folder first.
record.failed: That did not work
record.exported: "On the other computer, drop this folder on the window:\n{name}\n\nIt is in {path}"
record.imported: Imported
record.imported_words: "New games: {games}. New results: {results}."
record.not_saved: Your game is not saved
record.elsewhere: Your latest moves could not be saved ({cause}). Before you quit, you can save them in another folder, such as one on another drive.
record.save_in: The folder to save in
record.quit_anyway: Quit without saving
record.saved_elsewhere: "To carry on later, drop this folder on the window:\n{path}"
saves.stopped: Stopped and scored
