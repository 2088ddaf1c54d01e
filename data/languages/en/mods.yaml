mods.how: A mod adds factions, territories, rules, rivals, a campaign or a language. To install one, drop its folder or zip on this window. To remove one, take it out of the folder and reload.
mods.none: No mods are installed.
mods.reload: Reload
mods.reload_tip: Read the mods again, after you have changed what is in the folder.
mods.factions: "Factions: {names}."
mods.territories: "Territories: {names}."
mods.rules: "Rules: {names}."
mods.rivals: "Rivals: {names}."
mods.campaigns: "Campaigns: {names}."
mods.languages: "Languages: {names}."
mods.skipped: Not in use until its faults are mended.
mods.faults: "{number} faults"
mods.faults.one: 1 fault
mods.ask: Install this mod?
mods.ask_words: Installing “{name}” takes you away from the table. Your game is kept, with the cards that it began with.
mods.install: Install
mods.installed: Mod installed
mods.installed_words: “{name}” is ready for your next game.
mods.replaced: The earlier version is kept in {path}
mods.refused: This mod cannot be installed
mods.named: “{name}”
mods.needs_convert: Not in use until it is converted from its old encoding.
mods.needs_install: This zip is not installed yet.
mods.ask_zip: “{name}” is in your folder of mods, still zipped.
mods.ask_replace: Replace the installed mod?
mods.ask_replace_words: “{name}” has some of the same cards as {names}, and only one can be in use. What it replaces is kept, and so are your saved games.
mods.replace: Replace
mods.convert: Convert
mods.readings: Which one reads right?
mods.readings_words: This mod was saved in an old encoding, which can be read in more than one way. Pick the right reading, and the file is converted. The original is kept.
mods.readings_file: "File {number} of {most}: {name}"
mods.no_reading: The file cannot be read this way.
mods.neither: Neither
mods.neither_tip: Leave the mod as it is. To use it, open its files in an editor and save them as UTF-8.
mods.converted: Mod converted
mods.converted_words: The original is kept in {path}
