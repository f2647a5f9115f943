"""An engine's options."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import TypeAlias

from destrier.engine._errors import EngineError
from destrier.engine._process import one_line

ConfigValue: TypeAlias = str | int | bool | None
ConfigMapping: TypeAlias = Mapping[str, ConfigValue]

MANAGED_OPTIONS = ["uci_chess960", "uci_variant", "multipv", "ponder"]
#: The types of option that act when they are named, and have no value.
BUTTONS = ("button", "reset", "save")
_ON, _OFF = ("true", "yes", "on", "1"), ("false", "no", "off", "0", "")


@dataclass(frozen=True)
class Option:
    """An option as the engine declares it. `var` has the choices of a "combo"."""

    name: str
    type: str
    default: ConfigValue
    min: int | None
    max: int | None
    var: list[str] | None

    def parse(self, value: ConfigValue) -> ConfigValue:
        """The value in this option's type. One that it cannot take is an `EngineError`."""
        if self.type in BUTTONS:
            return None
        if self.type == "check":
            return self._switch(value) if isinstance(value, str) else bool(value)
        if self.type == "spin":
            return self._number(value)
        if value is None and self.type != "combo":
            return self.default
        text = one_line(str(value))
        if self.type == "combo" and text not in (self.var or ()):
            raise EngineError(f"the option {self.name!r} is one of {self.var}, not {text!r}")
        return text

    def is_managed(self) -> bool:
        """Whether each search sets it: UCI_Chess960, UCI_Variant, MultiPV and Ponder."""
        return self.name.lower() in MANAGED_OPTIONS

    def _switch(self, word: str) -> bool:
        if word.lower() not in _ON + _OFF:
            raise EngineError(f"the option {self.name!r} is true or false, not {word!r}")
        return word.lower() in _ON

    def _number(self, value: ConfigValue) -> int:
        try:
            number = int("" if value is None else value)
        except (ValueError, OverflowError):
            raise EngineError(f"the option {self.name!r} is a number, not {value!r}") from None
        if self.min is not None and number < self.min:
            raise EngineError(f"the option {self.name!r} is at least {self.min}, not {number}")
        if self.max is not None and number > self.max:
            raise EngineError(f"the option {self.name!r} is at most {self.max}, not {number}")
        return number


@dataclass
class Opponent:
    """Whom the engine plays, for its option UCI_Opponent."""

    name: str | None
    title: str | None
    rating: int | None
    is_engine: bool | None


class Options(Mapping[str, Option]):
    """The options that an engine has, by their names in any case."""

    def __init__(self) -> None:
        self._options: dict[str, Option] = {}

    def __getitem__(self, name: str) -> Option:
        return self._options[str(name).lower()]

    def __iter__(self) -> Iterator[str]:
        return (option.name for option in self._options.values())

    def __len__(self) -> int:
        return len(self._options)

    def __repr__(self) -> str:
        return repr(dict(self))

    def copy(self) -> dict[str, Option]:
        """The options as a plain dict."""
        return dict(self)

    def declare(self, text: str) -> None:
        """Adds the option that the text after `option` declares."""
        if not (match := re.match(r"name\s+(\S.*?)\stype\s+(\S+)(.*)", text)):
            return
        name, kind, rest = match.groups()
        # A string's default may hold any word.
        keys = "default" if kind == "string" else "default|min|max|var"
        parts = re.split(rf"\s({keys})(?=\s|$)", rest)
        pairs = list(zip(parts[1::2], map(str.strip, parts[2::2]), strict=True))
        fields = dict(pairs)
        default: ConfigValue = None if kind in BUTTONS else fields.get("default", "")
        if kind in ("check", "spin"):
            text = fields.get("default", "")
            default = text.lower() == "true" if kind == "check" else _integer(text)
        least, most = (_integer(fields.get(key, "")) for key in ("min", "max"))
        choices = [value for key, value in pairs if key == "var"]
        name = name.rstrip()
        self._options[name.lower()] = Option(name, kind, default, least, most, choices)

    def parse(self, values: ConfigMapping, *, managed: bool = False) -> dict[str, ConfigValue]:
        """The values, checked, under the names that the engine uses."""
        parsed = {}
        for name, value in values.items():
            if (option := self.get(name)) is None:
                raise EngineError(f"the engine has no option {name!r}; it has {list(self)}")
            if option.is_managed() and not managed:
                raise EngineError(f"the option {name!r} is managed: each search sets it")
            parsed[one_line(option.name)] = option.parse(value)
        return parsed

    def for_opponent(self, opponent: Opponent | None) -> dict[str, ConfigValue]:
        """The option that describes an opponent, if the engine has it."""
        if not (opponent and opponent.name and "UCI_Opponent" in self):
            return {}
        kind = "computer" if opponent.is_engine else "human"
        words = f"{opponent.title or 'none'} {opponent.rating or 'none'} {kind} {opponent.name}"
        return {"UCI_Opponent": words}


def _integer(text: str) -> int | None:
    return int(text) if re.fullmatch(r"[-+]?\d{1,30}", text) else None


def setoption(name: str, value: ConfigValue) -> str:
    """The command that sets an option."""
    text = str(value).lower() if isinstance(value, bool) else value
    return f"setoption name {name}" + ("" if value is None else f" value {text}")
