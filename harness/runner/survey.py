"""Finding the demos in a folder, and the files that each is played with."""
import json
import re
from collections import defaultdict
from functools import cache
from pathlib import Path
from typing import Any

from errors import BadInput
from process import execute
from suite import DEFAULT_TIMEOUT


def find_files(folder: Path, suffix: str) -> list[Path]:
    """From `folder`, without hidden ones such as those of Git and macOS."""
    found = (path.relative_to(folder) for path in folder.rglob("*")
             if path.suffix.lower() == suffix and path.is_file())
    return sorted(path for path in found if not any(part[0] == "." for part in path.parts))


def is_iwad(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) == b"IWAD"


def ask(program: list[str], folder: Path, *arguments: str) -> dict[str, Any]:
    """What a command of ticproof prints as JSON."""
    status, output, errors, _ = execute(([*program, *arguments, "--json"], str(folder),
                                         DEFAULT_TIMEOUT))
    if not output or status is None:
        raise BadInput((errors.splitlines() or ["it took too long"])[-1].removeprefix("ticproof: "))
    answer: dict[str, Any] = json.loads(output)
    return answer


class Survey:
    def __init__(self, folder: Path, iwad: str | None, program: list[str]) -> None:
        if not folder.is_dir():
            raise BadInput(f"{folder} is not a folder")
        self.folder, self.program = folder, program
        self.demos = find_files(folder, ".lmp")
        wads = find_files(folder, ".wad")
        iwads = [wad for wad in wads if is_iwad(folder / wad)]
        if not iwad and len(iwads) != 1:
            raise BadInput(f"{folder} holds {len(iwads) or 'no'} IWADs: name one with --iwad")
        self.iwad = iwad or str(iwads[0])
        self.pwads = [wad for wad in wads if wad not in iwads and str(wad) != self.iwad]
        self.other_iwads = [wad for wad in iwads if str(wad).lower() != self.iwad.lower()
                            and (folder / wad).resolve() != (folder / self.iwad).resolve()]
        self.patches = find_files(folder, ".deh")
        self.by_folder: dict[Path, list[Path]] = defaultdict(list)
        self.place(self.pwads + self.patches)
        self.maps_in = cache(self.list_maps)

    def place(self, files: list[Path]) -> None:
        """Where the demos are kept apart from them all, as in wads/ and demos/, they are shared."""
        homes = {folder for demo in self.demos for folder in demo.parents}
        shared = bool(homes) and not any(path.parent in homes for path in files)
        for path in files:
            self.by_folder[Path() if shared else path.parent].append(path)

    def list_maps(self, wad: Path) -> set[str]:
        answer = ask(self.program, self.folder, "inspect", f"--iwad={self.iwad}", f"--file={wad}")
        return set(answer["pwad_maps"])

    def nearest(self, path: Path, suffix: str) -> list[Path]:
        """Those of the closest folder above `path` that has any."""
        found = ([near for near in self.by_folder[folder] if near.suffix.lower() == suffix]
                 for folder in path.parents)
        return next(filter(None, found), [])

    def pwads_for(self, path: Path) -> list[Path]:
        """All the nearest, but of those that hold the same map only the one that `path` names."""
        near = self.nearest(path, ".wad")
        if len(near) < 2:
            return near
        rivals = [wad for wad in near
                  if any(self.maps_in(wad) & self.maps_in(other) for other in near if other != wad)]
        if not rivals:
            return near
        named = [wad for wad in rivals if starts_with(path.stem, wad.stem)]
        if not named:
            raise BadInput(f"{rivals[0]} and {rivals[1]} hold the same maps, so which is {path} "
                           "for? Start its name with the WAD's, give each WAD a folder, or give "
                           "--file")
        chosen = max(named, key=lambda wad: len(wad.stem))
        return [wad for wad in near if wad not in rivals or wad == chosen]

    def patches_for(self, path: Path, pwads: list[Path]) -> list[Path]:
        """The nearest, but for those named after a WAD that is not played."""
        others = {wad.stem.lower() for wad in self.pwads} - {wad.stem.lower() for wad in pwads}
        return [patch for patch in self.nearest(path, ".deh") if patch.stem.lower() not in others]


def starts_with(name: str, start: str) -> bool:
    """map1-fast starts with map1, and map10 does not."""
    whole_number = r"(?!\d)" if start[-1].isdigit() else ""
    return bool(re.match(re.escape(start) + whole_number, name, re.IGNORECASE))
