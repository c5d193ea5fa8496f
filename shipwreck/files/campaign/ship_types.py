"""What ship lists call each type of ship, in words or by hull code, and how they name a class."""

import re
import unicodedata

from shipwreck.files.campaign.classes import Classes, plain_id
from shipwreck.rules.campaign.ships import ShipClass

# By the id of its plain class. The first that fits counts, so a "landing ship" comes before a "ship".
_WORDS = {
    "boomer": r"boomer|ballistic|^missile submarine|strategic submarine",
    "submarine": r"sub(marine)?|u boat",
    "amphibious": r"amphibious|landing|assault|troopship|troop transport|attack transport",
    "any-supply": r"supply|replenishment|oiler|(fleet|support) tanker|support ship|stores?|tender|ammunition",
    "cargo": r"cargo|merchant(man)?|freighter|tanker|transport|liner|container|collier|ferry|auxiliary$",
    "any-carrier": r"(super)?carrier|aviation|carrying",
    "any-battleship": r"battleship|battle ?cruiser|dreadnought",
    "any-cruiser": r"cruiser",
    "any-frigate": r"frigate|corvette|sloop|escort$|patrol|gunboat|mine\w*|(torpedo|missile) boat|cutter",
    "any-destroyer": r"destroyer",
    "combatant": r"warship|combatant|combat ship",
}
_CODES = {
    "boomer": "ssbn?",
    "submarine": "ss[gk]?|ssg?n|ssn",
    "amphibious": "l[hp][adh]|ls[dlt]|lcc|lka|ap[ad]?",
    "any-supply": "ao[er]?|ae|afs|ake",
    "cargo": "a[kt]|akr|aot",
    "any-carrier": "cv[abehlns]?n?",
    "any-battleship": "bb|bc(gn)?|cb",
    "any-cruiser": "c[agl][ag]?a?|cgn",
    "any-destroyer": "dd[ghr]?|dlg?",
    "any-frigate": "ff[ghl]?|de|lcs|p[cfg]|mcm|opv",
}
TYPES = (
    *("any-carrier", "any-battleship", "any-cruiser", "any-destroyer", "any-frigate", "combatant"),
    *("submarine", "boomer", "amphibious", "any-supply", "cargo"),
)
_ALIKE = (
    {"any-battleship", "any-cruiser", "combatant"},
    {"any-destroyer", "any-frigate", "combatant"},
    {"submarine", "boomer"},
    {"cargo", "any-supply"},
)
"""Types that lists often put for one another."""
_ADJECTIVES = (
    "heavy|light|large|fast|guided|missile|nuclear|powered|diesel|electric|attack|fleet|aircraft|anti|"
    "helicopter|escort|torpedo|combat|support|dock|ship|boat|vessel|plain"
)
_TYPE_WORD = re.compile("|".join((_ADJECTIVES, *_WORDS.values(), *_CODES.values())))
_ASIDES = re.compile(r"\[[^\]]*\]|\([^)]*\)")
_CLASS = re.compile(r"[\s\-‐-―]*\bclass\b.*", re.IGNORECASE)


def _words(text: str) -> list[str]:
    letters = "".join(each for each in unicodedata.normalize("NFKD", text) if not unicodedata.combining(each))
    return re.findall(r"[^\W_]+", letters.casefold())


def type_in(text: str) -> str | None:
    """The type that the text names in words, or as a hull code such as 'DDG' or 'T-AO 187'."""
    words = " ".join(_words(_ASIDES.sub(" ", text)))
    for id, pattern in _WORDS.items():
        if re.search(rf"\b(?:{pattern})s?\b", words):
            return id
    for part in (words, *(" ".join(_words(aside)) for aside in _ASIDES.findall(text))):
        for id, pattern in _CODES.items():
            if re.fullmatch(rf"(?:t )?(?:{pattern})(?: ?\d+)?", part):
                return id
    return None


def type_of(ship_class: ShipClass, classes: Classes) -> str:
    """The type that its name gives, or else that of its kind."""
    named = type_in(ship_class.name)
    return named if named and classes[named].kind is ship_class.kind else plain_id(ship_class.kind, classes)


def are_alike(one: str, other: str) -> bool:
    return one == other or any({one, other} <= types for types in _ALIKE)


def class_alone(text: str) -> str:
    """'Spruance-class destroyer' is 'Spruance', and 'Heavy cruiser' is nothing."""
    words = _CLASS.sub("", _ASIDES.sub(" ", text)).split()
    while words and all(_TYPE_WORD.fullmatch(word) for word in _words(words[-1])):
        words.pop()
    return " ".join(words)


def classes_called(text: str, classes: Classes) -> list[str]:
    """The ids of the classes that the text may mean, by id or by either of a class's names."""
    if exact := [id for id, each in classes.items() if _words(text) in (_words(id), _words(each.name))]:
        return exact
    wanted = [word for word in _words(class_alone(text)) if word not in ("improved", "modified")]
    return [id for id, each in classes.items() if wanted and wanted in _names(id, each)]


def _names(id: str, ship_class: ShipClass) -> list[list[str]]:
    """'Type 42 Sheffield destroyer', whose id is 'type-42', goes by either half or by both."""
    short, whole = _words(id), _words(class_alone(ship_class.name))
    return [short, whole, [word for word in whole if word not in short]]
