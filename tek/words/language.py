"""Looking up words. A phrase is a template whose `{slots}` are filled once, so a name is only ever text."""

import re
from collections.abc import Iterable
from functools import cache

from tek.content.record import Translated
from tek.files import format_1
from tek.files.daily import twist_of
from tek.files.library import Library, shipped
from tek.rules.model.faction import Faction
from tek.rules.model.resources import RESOURCES, Amounts
from tek.rules.model.rule_set import RuleSet
from tek.rules.model.territory import Territory

ENGLISH = "en"
SLOT = re.compile(r"\{([a-z_]+)\}")
# Chinese sets a slot off with spaces, in case it holds Latin letters. Between two ideographs there is none, nor
# after a name that ends in a bracket.
_NEEDLESS_SPACE = re.compile("(?<=[\u4e00-\u9fff）]) (?=[\u4e00-\u9fff])")


class Language:
    """The phrases of one language, with English for any that it lacks."""

    def __init__(self, library: Library, code: str) -> None:
        self.code = code
        self._library = library
        self._own = library.phrases(code)
        self._fallback = library.phrases(ENGLISH)

    def say(self, key: str, /, **values: object) -> str:
        """Where `number` is 1, a phrase's `.one` form is used if it has one."""
        phrases = self._own if key in self._own else self._fallback
        template = phrases[key]
        if values.get("number") == 1:
            template = phrases.get(f"{key}.one", template)
        phrase = SLOT.sub(lambda slot: str(values.get(slot[1], slot[0])), template) if values else template
        if template.isascii():
            return phrase
        return _NEEDLESS_SPACE.sub("", phrase)

    def knows(self, key: str) -> bool:
        return key in self._own or key in self._fallback

    def pick(self, words: Translated) -> str:
        """Of the same words in several languages: those in this one, or else in English, or else the first."""
        return words.get(self.code) or words.get(ENGLISH) or next(iter(words.values()), "")

    def join(self, items: Iterable[str]) -> str:
        """A list, as in "food, ore and mana"."""
        words = list(items)
        if len(words) < 2:
            return "".join(words)
        return self.say("list.and", others=self.say("list.comma").join(words[:-1]), last=words[-1])

    def sentences(self, items: Iterable[str]) -> str:
        """One after another, with the space between them that the language has."""
        remaining = iter(items)
        text = next(remaining, "")
        for sentence in remaining:
            text = self.say("list.sentences", first=text, then=sentence)
        return text

    def amounts(self, amounts: Amounts) -> str:
        numbers = zip(RESOURCES, amounts, strict=True)
        held = [self.say(f"amount.{resource}", number=number) for resource, number in numbers if number]
        return self.join(held) if held else self.say("amount.nothing")

    # ---- Cards carry their own words, which a language file may translate

    def faction(self, faction: Faction, part: str = "name") -> str:
        """Its `name`, `title` or `advice`."""
        return self._own.get(f"faction.{faction.id}.{part}", getattr(faction, part))

    def ability(self, faction: Faction, level: int, part: str = "text") -> str:
        """Its `text` or `name`. A save may carry an older card, which today's translation would misdescribe."""
        written: str = getattr(faction.levels[level - 1], part)
        current = self._library.factions.get(faction.id)
        phrases = self._own
        if current is None or getattr(current.levels[level - 1], part) != written:
            phrases = format_1.ability_phrases(faction, level, self.code)
        return phrases.get(f"faction.{faction.id}.{level}.{part}", written)

    def rules(self, rules: RuleSet, part: str = "name") -> str:
        """Its `name` or `summary`."""
        return self._own.get(f"rule_set.{rules.id}.{part}", getattr(rules, part))

    def ending(self, rules: RuleSet) -> str:
        """What begins the last round."""
        return self.say("duel.ending", meeples=rules.meeples, magic=rules.ending_magic, tower=rules.top_tower)

    def twist(self, rules: RuleSet) -> str:
        """How a daily game's rules differ. Other rules have none."""
        return self.pick(twist_of(rules))

    def rival(self, bot: str | None) -> str:
        """What the rival that has this id is called at the table. A level or a person has none."""
        rival = self._library.rivals.get(bot or "")
        return self.pick(rival.short_name or rival.name) if rival else ""

    def territory(self, territory: Territory) -> str:
        return self._own.get(f"territory.{territory.id}", territory.name)


@cache
def english() -> Language:
    return Language(shipped(), ENGLISH)
