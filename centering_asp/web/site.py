"""Writes the workbench as static files. The same page then asks a Web Worker what it would ask `serve`."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from pathlib import Path

from ..errors import InputError, Place
from ..files import GRAMMARS, RULES, unwritable
from .assets import CONTENT_POLICY, STATIC, TABLE_STYLES
from .course import examples_beside
from .opening import Opening
from .requests import start
from .runtime import RUNTIME, VERSIONS, files_in, pack

_PACKAGE = Path(__file__).parents[1]
_CONTENTS = "site-contents.js"
_MAIN = '<script type="module" src="main.js"></script>'
_CHARSET = '<meta charset="utf-8">'


def write_site(folder: Path, opening: Opening, runtime: Path = RUNTIME) -> int:
    """Returns the number of bytes. Writing again replaces the site, and leaves other files in its folder alone."""
    files = _page(opening) | _runtime(runtime) | {"package.bin": pack(package())}
    files[_CONTENTS] = _contents(files)
    files[".nojekyll"] = b""  # or GitHub Pages would take the files for its own templates
    try:
        # The list comes first, so that a folder is known for a site even if it is left half written.
        for name in (_CONTENTS, *files):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(files[name])
    except OSError as error:
        raise unwritable(str(folder), error) from None
    return sum(map(len, files.values()))


def require_room(folder: Path, inputs: Sequence[Path]) -> None:
    """All that is in the folder will be published, and the site's files must replace none of the user's."""
    place, hint = Place(str(folder)), "Name a new folder for the site first, as in: centering site public story.ctr"
    if folder.is_file() or folder.suffix in (".ctr", ".lp"):
        raise InputError("this names a file, not a folder", place, hint)
    if any(not path.name.startswith(".") for path in folder.glob("*")) and not (folder / _CONTENTS).exists():
        raise InputError("the folder has other files in it, and is not a site", place, hint)
    for path in inputs:
        if path.resolve().is_relative_to(folder.resolve()):
            message = "this is inside the site's folder, where it would be published as it is"
            raise InputError(message, Place(str(path)), "Move it out of there.")


def package() -> dict[str, bytes]:
    """This package as a wheel has it, but for the files that the page gets in other ways, and the commands."""
    left_out = ("web/static/", "data/", "cli/")
    files = {name: content for name, content in files_in(_PACKAGE).items() if not name.startswith(left_out)}
    for data in (RULES, GRAMMARS):
        files |= {f"data/{data.name}/{name}": content for name, content in files_in(data).items()}
    return {f"{_PACKAGE.name}/{name}": content for name, content in files.items()}


def _page(opening: Opening) -> dict[str, bytes]:
    files = files_in(STATIC)
    policy = f'<meta http-equiv="Content-Security-Policy" content="{CONTENT_POLICY}">'
    html = files["index.html"].decode().replace(_CHARSET, _CHARSET + policy)
    html = html.replace(_MAIN, _MAIN.replace("main.js", "site.js") + _MAIN)
    # As examples, the lecturer's discourses can be restored.
    first = json.loads(start(opening, annotates=False).body)
    first["examples"] = opening.discourses | examples_beside(opening, first["examples"])
    made = {"index.html": html.encode(), "start": json.dumps(first).encode()}
    return files | made | {TABLE_STYLES.name: TABLE_STYLES.read_bytes()}


def _runtime(folder: Path) -> dict[str, bytes]:
    files = files_in(folder, "*")
    if files.get("versions.txt") != VERSIONS:
        hint = (
            "Build it once with: python -m centering_asp.web.runtime\n"
            "That needs Linux, micromamba and npm, and takes about ten minutes. "
            "Or give --runtime the folder 'runtime' of a site that this version wrote."
        )
        raise InputError(
            "this version's runtime, Python and clingo for a browser, is not here", Place(str(folder)), hint
        )
    editor = {"codemirror/index.js": b'export * from "../runtime/codemirror.js";\n'}
    return editor | {f"runtime/{name}": content for name, content in files.items()}


def _contents(files: Mapping[str, bytes]) -> bytes:
    """A browser fetches the large files again only when their digests change."""
    listed = {
        name: {"bytes": len(content), "digest": hashlib.sha256(content).hexdigest()[:16]}
        for name, content in sorted(files.items())
    }
    return f"self.CONTENTS = {json.dumps(listed, indent=1)};\n".encode()
