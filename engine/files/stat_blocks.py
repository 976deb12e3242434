"""Stat blocks and typed scores: lines of labelled numbers, with a name above and details below."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field

from engine.files.documents import Fields
from engine.files.fields import plain_key, validated
from engine.files.text import one_line, plain_punctuation, quoted
from engine.kernel.action import MAX_NAME
from engine.kernel.errors import BadFile
from engine.kernel.model import MAX_FOES
from engine.kernel.names import bare
from engine.kernel.ruleset import AnyRules
from engine.kernel.sheet import Sheet
from engine.kernel.wording import listing

DIE = r"[0-9]{0,2}d[0-9]{1,3}(?: ?[+-] ?[0-9]{1,2}(?![0-9d]))?"
LONGEST_LINE = 400
MAX_PASTE = 20_000  # characters, in a chat line or a text file of stat blocks

_LABEL = r"(?:max |hit )?[a-z]{2,12}"
_VALUE = rf"{DIE}|[+-]?[0-9]{{1,7}}(?: ?/ ?[0-9]{{1,7}})?"
_PAIR = re.compile(
    rf"(?:(?P<label>{_LABEL})\.? ?(?:[:=|]|- )? ?(?P<value>{_VALUE})(?![0-9]|[.,][0-9]+(?![0-9]| ?hp))"
    rf"(?: ?\([+-]?[0-9]\))?|(?P<number>{_VALUE}) ?(?P<unit>{_LABEL}))(?:[ ,;|/·•.]|- |and\b)*",
    re.I,
)
_SYNONYMS = {"hit_points": "hp", "lvl": "level", "dmg": "damage", "def": "armour"}
_MARKUP = re.compile(r"[*`]|(?<!\w)_|_(?!\w)|^\s*(?:#+|>|[-•](?= ))|^\s*(?::::|~~~|```).*|^[-=_\s]+$")
_HEADING = (
    r"(?:here(?:'s| is| are) )?(?:(?:my|the|our|new) )*"
    r"(?:(?:character|char|{noun}|pc|stats?|scores?|sheet|block|attributes|abilities) ?)+"
)
_TALK = re.compile(
    r"[?!]|\b(?:i|i'm|i've|my|me|you|your|we|he|she|it|its|it's|they|is|are|was|has|have|had|got|with|if|"
    r"that|this|rolled|roll|like|need|try|so|but|or|maybe|lol|ok|note|ooc|e\.g|example|imagine)\b",
    re.I,
)
_RUN_ON = r"(?<=\S)[.,;]?\s(?=(?:{details})\s?:)"
_NAME_WORDS = 6
_MOST_NAMED = 5


@dataclass(frozen=True, slots=True)
class BlockStyle:
    """How one game's books print a stat block."""

    noun: str = "character"  # "my character" is a title, not a name
    synonyms: Mapping[str, str] = field(default_factory=dict)  # its own words for labels such as "hp"
    details: tuple[str, ...] = ("attack", "attacks", "items", "inventory")  # each begins a line, with a colon
    preface: re.Pattern[str] | None = None  # a detail that may stand between a name and its numbers


USUAL_STYLE = BlockStyle()


@dataclass(slots=True)
class StatBlock:
    line: int
    name: str | None = None
    numbers: dict[str, str] = field(default_factory=dict)  # as written, by plain label
    details: list[str] = field(default_factory=list)  # the lines below, up to the next block's name
    repeated: str = ""  # a fault only if the block turns out to be a sheet

    def add(self, label: str, value: str, line: int) -> None:
        if label in self.numbers:
            self.repeated = f"Line {line}: {label.upper()} is given twice. Keep one."
        self.numbers[label] = value

    def require(self, stats: Collection[str]) -> None:
        if self.repeated:
            raise BadFile(self.repeated)
        if missing := [stat.upper() for stat in stats if stat not in self.numbers]:
            raise BadFile(f"Line {self.line}: those scores lack {listing(missing)}. Send them all together.")

    def unread(self, read: Collection[str] = ()) -> list[str]:
        """The details, to tell the sender what was left out."""
        return [quoted(line) for line in self.details if line not in read][:_MOST_NAMED]

    @property
    def dice(self) -> dict[str, str]:
        return {label: value for label, value in self.numbers.items() if "d" in value and label != "damage"}

    def fields(self, rules: AnyRules) -> Fields:
        """As a sheet has them. "7/9" is a value and its maximum."""
        stats, signed = rules.stats, rules.lowest_stat < 0
        fields: Fields = {}
        scores: Fields = {}
        maximums: Fields = {}
        for label, value in self.numbers.items():
            if value[0] in "+-" and not (signed and label in stats):
                raise BadFile(
                    f"Line {self.line}: give {label.upper()} as a score such as 12, not as {value}."
                )
            now, _, most = value.partition("/")
            if label in self.dice and label not in ("hp", *stats):
                raise BadFile(f"Line {self.line}: {label} should be a number, not {value}.")
            if label in self.dice:
                continue
            if label in stats:
                scores[label], maximums[label] = now, most or now
            else:
                fields[label] = now
            if label == "hp":
                fields["max_hp"] = self.numbers.get("max_hp", most or now)
        return fields | ({"stats": scores, "max_stats": maximums} if scores else {})


def plain_lines(text: str) -> list[str]:
    """Without Markdown or fancy punctuation. Tabs stay, since they part a copied table's cells."""
    lines = (_MARKUP.sub("", line[:LONGEST_LINE]) for line in plain_punctuation(text).splitlines())
    return ["\t".join(filter(None, map(one_line, line.split("\t")))) for line in lines]


def _labels_of(rules: AnyRules, style: BlockStyle) -> dict[str, str]:
    own = ("hp", "max_hp", "armour", "damage", "level", "xp", *rules.stats, *rules.tallies)
    return {label: label for label in own} | _SYNONYMS | dict(style.synonyms) | dict(rules.stat_aliases)


def read_blocks(lines: list[str], rules: AnyRules, style: BlockStyle = USUAL_STYLE) -> list[StatBlock]:
    """Those that give most of the rule set's stats. Numbers within a sentence make no block."""
    labels, blocks = _labels_of(rules, style), [StatBlock(0)]
    preface = style.preface
    for number, line in _parts(lines, style):
        lead, pairs = _split(line.replace("\t", " "), labels)
        if not pairs:
            blocks[-1].details.append(line)
            continue
        if len(blocks) == 1 or lead or _begins_anew(blocks[-1], pairs):
            above = blocks[-1].details
            prefaced = [above.pop()] if preface and above and preface.fullmatch(above[-1]) else []
            blocks.append(StatBlock(number, lead or (above.pop() if above else None), details=prefaced))
        for label, value in pairs:
            blocks[-1].add(label, value, number)
    return _named([block for block in blocks if _is_sheet(block, rules.stats)], style)


def name_in(heading: str, style: BlockStyle = USUAL_STYLE) -> str | None:
    """The name in a heading; "" if it is only a title, such as "my character"; None if it is talk."""
    name = re.sub(r"^name ?:|^(?:i'm|i am) (?-i:(?![a-z]))", "", heading, flags=re.I).strip(' \t:,-|"')
    if not name or re.fullmatch(_HEADING.format(noun=re.escape(style.noun)), name, re.I):
        return ""
    is_talk = _TALK.search(name) or len(name.split()) > _NAME_WORDS or len(name) > MAX_NAME
    return None if is_talk else name.replace("\t", " ")


def read_loose_foe(text: str, rules: AnyRules, style: BlockStyle) -> Sheet:
    """A name, then any of its numbers in any order: "cave troll 20 hp, armour 2, d10"."""
    labels, line = (
        _labels_of(rules, style),
        " ".join(plain_lines(text[: LONGEST_LINE + 1])).replace("\t", " ").strip(),
    )
    if not re.search(r"\b(damage|dmg)\b", line, re.I):
        line = re.sub(rf"\b({DIE})\b(?! ?hp)", r"damage \1", line, count=1, flags=re.I)
    for start in _word_starts(line):
        pairs, name = _pairs(line[start:], labels), bare(line[:start].strip(" :,-"))
        block = StatBlock(1, name, dict(pairs))
        if pairs and name and not re.search(r"\b[0-9]|,", name) and not block.dice:
            if len(block.numbers) < len(pairs):
                raise BadFile(f"{quoted(line)} gives one of its numbers twice. Keep one.")
            if strange := sorted(block.numbers.keys() - {"hp", "armour", "damage", *rules.stats}):
                raise BadFile(f"A foe has no {strange[0]}. Give its HP, armour and damage.")
            return validated(Sheet, block.fields(rules) | {"name": name}, name[:MAX_NAME])
    raise BadFile(
        f"I can't read {quoted(line)}. Give a name, then numbers: “cave troll 20 hp, armour 2, d10”."
    )


def _parts(lines: list[str], style: BlockStyle) -> Iterator[tuple[int, str]]:
    """Each line with its number, cut where a copy has run several together."""
    preface = style.preface
    run_on = re.compile(_RUN_ON.format(details="|".join(map(re.escape, style.details))), re.I)
    for number, line in enumerate(lines, 1):
        parts = re.split(f"({preface.pattern})", line, flags=re.I) if preface else [line]
        yield from ((number, cut.strip()) for part in parts for cut in run_on.split(part) if cut.strip())


def _split(line: str, labels: Mapping[str, str]) -> tuple[str, list[tuple[str, str]]]:
    """What leads a line and the numbers that fill the rest of it, if any do."""
    if not any(char.isdigit() for char in line):
        return line, []
    for start in _word_starts(line)[: _NAME_WORDS + 2]:
        lead, pairs = line[:start].strip(), _pairs(line[start:], labels)
        if not lead and pairs:
            return lead, pairs
        # With no colon or the like, only capitals tell "Hazel STR 9 ..." from "rolled STR 9 ...".
        is_set_off = lead.endswith((":", "-", ",", "|")) or lead.istitle()
        if len(pairs) > 2 and is_set_off:
            return lead, pairs
    return line, []


def _word_starts(line: str) -> list[int]:
    return [word.start() for word in re.finditer(r"[^\s:,]+", line)]


def _pairs(text: str, labels: Mapping[str, str]) -> list[tuple[str, str]]:
    pairs, at = [], 0
    while at < len(text):
        pair = _PAIR.match(text, at)
        label = labels.get(plain_key((pair["label"] or pair["unit"]).lower())) if pair else None
        if not pair or not label:
            return []
        pairs.append((label, (pair["value"] or pair["number"]).replace(" ", "").lower()))
        at = pair.end()
    return pairs


def _begins_anew(block: StatBlock, pairs: list[tuple[str, str]]) -> bool:
    """After other text, numbers are a new block if they repeat a label or are a whole line of scores."""
    return bool(block.details) and (len(pairs) > 2 or any(label in block.numbers for label, _ in pairs))


def _is_sheet(block: StatBlock, stats: Collection[str]) -> bool:
    return len(block.numbers) > 2 and sum(stat in block.numbers for stat in stats) >= len(stats) * 2 / 3 > 0


def _named(blocks: list[StatBlock], style: BlockStyle) -> list[StatBlock]:
    if len(blocks) > MAX_FOES:
        raise BadFile(f"That is more than {MAX_FOES} stat blocks. Send fewer at a time.")
    named = [(block, name_in(block.name or "", style)) for block in blocks]
    for block, name in named:
        block.name = name or None
    return [block for block, name in named if name is not None]
