"""The settings that are changed on the host's page, which are kept in the data folder.

They count only for keys that the settings file leaves out. The exception is `wifi = true`, which a page or
the buttons can turn off, since the radio can join no other network while it runs the box's own.
"""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import msgspec

from appliance.core.errors import Refusal
from appliance.core.type_mistakes import type_mistake
from appliance.devices.settings import Settings, problems_with, read_settings, with_changes
from appliance.match.toml_file import parse_toml
from appliance.storage.kept_file import keep, recall
from appliance.storage.whole_file import THIS_BOX_ONLY

# Another box's would drive the wrong pins, or cut the owner off. So they have a file that no restore touches.
_STAYING_KEYS = ("kit", "size", "sound_card", "wifi")
_FILE, _STAYING_FILE = "page-settings.json", f"{THIS_BOX_ONLY}page-settings.json"


class SettingsSources:
    """`file` is the settings file, and `folder` the data folder. Both are read afresh each time."""

    def __init__(self, file: Path | None, folder: Path, flags: Mapping[str, str] | None = None) -> None:
        self.file, self.folder, self._flags = file, folder, flags or {}

    def fixed(self) -> dict[str, str]:
        """Where each key is set that the page can't change."""
        in_file = {key.lower(): str(self.file) for key in parse_toml(self.file)} if self.file else {}
        if read_settings(self.file).wifi:
            in_file.pop("wifi", None)
        return in_file | dict.fromkeys(self._flags, "the command line")

    def chosen(self, restored: Path | None = None) -> dict[str, Any]:
        """As they are, or as they would be with that folder in the data's place."""
        backed_up, _ = _split(_recall((restored or self.folder) / _FILE))
        return backed_up | _recall(self.folder / _STAYING_FILE)

    def choose(self, chosen: Mapping[str, Any]) -> None:
        # A `wifi` that agrees with the file isn't kept, or it would overrule a later change to the file.
        if "wifi" in chosen and chosen["wifi"] == read_settings(self.file).wifi:
            chosen = {key: chosen[key] for key in chosen if key != "wifi"}
        for name, part in zip((_FILE, _STAYING_FILE), _split(chosen), strict=True):
            if part != _recall(self.folder / name):
                keep(self.folder / name, part)

    def settings(self, chosen: Mapping[str, Any] | None = None) -> Settings:
        """A choice that doesn't fit, as from another version, is passed over: it mustn't stop the buttons."""
        from_file = with_changes(read_settings(self.file), self._flags)
        if not (chosen := self.chosen() if chosen is None else chosen):
            return from_file
        open_keys = offered().keys() - self.fixed().keys()
        fitting = {key: chosen[key] for key in chosen if key in open_keys and not mistake(key, chosen[key])}
        while True:
            settings = with_changes(from_file, fitting)
            faulty = {problem.split()[0] for problem in problems_with(settings)}
            if not (faulty and fitting):
                return settings
            # A fault in a key that the page didn't set comes of one that it did.
            fitting = {key: fitting[key] for key in fitting if key not in faulty and faulty & fitting.keys()}

    def require_open(self, key: str) -> None:
        if place := self.fixed().get(key):
            raise Refusal(f"“{offered()[key].title}” is set in {place}. Change or remove {key} there.")


def _recall(path: Path) -> dict[str, Any]:
    return recall(path, dict[str, Any]) or {}


def _split(chosen: Mapping[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    """Those that a backup holds, and those that stay with the box."""
    staying = {key: chosen[key] for key in chosen if key in _STAYING_KEYS}
    return {key: chosen[key] for key in chosen if key not in staying}, staying


def offered() -> dict[str, msgspec.Meta]:
    """The keys that the page offers: those with a title."""
    return {
        field.name: meta
        for field in msgspec.structs.fields(Settings)
        for meta in getattr(field.type, "__metadata__", ())
        if meta.title
    }


def mistake(key: str, value: object) -> str:
    """In one value's type or limits, or "" if there is none."""
    meta = offered()[key]
    try:
        msgspec.convert({key: value}, Settings)
    except msgspec.ValidationError as error:
        return type_mistake(str(error), lambda _: f"“{meta.title}”")
    choices, least = ((meta.extra or {})[name] for name in ("choices", "least"))
    if isinstance(value, int | float) and 0 < value < least:
        return f"“{meta.title}” must be 0, or at least {least}."
    return f"“{meta.title}” must be one of its choices." if choices and value not in choices else ""
