"""PyYAML's two parsers. The one in C is used where it was built; the one in Python is made to read the same files."""

from typing import Any

import yaml


class PythonLoader(yaml.BaseLoader):
    """PyYAML's own parser, mended: it takes no tab for a space, and some bad escapes raise errors that name no line."""

    def __init__(self, text: str) -> None:
        self._in_brackets = text.replace("\t", " ") + "\0"
        self._outside_brackets = "\n".join(map(_spaced, text.split("\n"))) + "\0"
        super().__init__(text)

    def peek(self, index: int = 0) -> str:
        """The scanner decides by this, but copies values from the text itself, so a tab inside one is kept."""
        text = self._in_brackets if self.flow_level else self._outside_brackets
        return text[self.index + index]

    def fetch_more_tokens(self) -> Any:
        try:
            return super().fetch_more_tokens()
        except (ValueError, OverflowError):
            problem = "found an escape or a number that is out of range"
            raise yaml.scanner.ScannerError(problem=problem, problem_mark=self.get_mark()) from None


def _spaced(line: str) -> str:
    """The line with spaces for its tabs, but for those that indent it, which YAML forbids."""
    text = line.lstrip(" \t")
    return line.removesuffix(text) + text.replace("\t", " ")


LOADER = yaml.CBaseLoader if yaml.__with_libyaml__ else PythonLoader
