"""The pages' files and their words. Both are looked up by name in a fixed list, never by path."""

import gzip
import io
import json
import re
import zlib
from functools import cache, lru_cache
from pathlib import Path
from urllib.parse import urljoin

from aiohttp import web

from pi_app.games.folders import folders, posters
from pi_app.platform import languages

STATIC = Path(__file__).parent / "static"

_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_TEXT = r'("(?:[^"\\]|\\.)*")'
_MESSAGE, _PLURAL = re.compile(rf"\b_\(\s*{_TEXT}"), re.compile(rf"\bngettext\(\s*{_TEXT},\s*{_TEXT}")
_IMPORT = re.compile(rb'^(?:import|export) [^;"]* from "([^"]+)";', re.MULTILINE)
_COUNTS = 200  # A language's rule for plurals repeats every hundred after this.


def files() -> dict[str, Path]:
    """By their names under /static/."""
    found = {path.relative_to(STATIC).as_posix(): path for path in STATIC.rglob("*")}
    for game, folder in folders().items():
        found |= {f"games/{game}/{path.name}": path for path in folder.glob("phone*")}
    found |= {f"games/{game}/{path.name}": path for game, path in posters().items()}
    return {name: path for name, path in found.items() if path.suffix in _TYPES}


def _lists(found: dict[str, Path]) -> dict[str, bytes]:
    """The scripts and the style sheet that bring in each game's own."""
    scripts, styles = ([n for n in found if n.endswith(f"/phone.{kind}")] for kind in ("js", "css"))
    art = {name.split("/")[1]: f"/static/{name}" for name in found if name.endswith("/poster.svg")}
    return {
        "games/all.js": "".join(
            f'export {{ default as {_js_name(name)} }} from "/static/{name}";\n' for name in scripts
        ).encode(),
        "games/posters.js": f"export default {json.dumps(art)};\n".encode(),
        "games/all.css": b"\n".join(found[name].read_bytes() for name in styles),
    }


def _js_name(name: str) -> str:
    return name.split("/")[1].replace("-", "_")


@cache
def messages() -> set[str]:
    """Every `_("...")` in the scripts."""
    return {json.loads(literal) for script in _scripts() for literal in _MESSAGE.findall(script)}


@cache
def plurals() -> set[tuple[str, str]]:
    return {(json.loads(one), json.loads(many)) for text in _scripts() for one, many in _PLURAL.findall(text)}


def _scripts() -> list[str]:
    return [path.read_text(encoding="utf-8") for path in files().values() if path.suffix == ".js"]


def qr_code(address: str) -> web.Response:
    import segno

    picture = io.BytesIO()
    segno.make_qr(address).save(picture, kind="svg", light="white", omitsize=True)
    return web.Response(body=picture.getvalue(), content_type=_TYPES[".svg"])


def qr_drawing(text: str) -> dict[str, object]:
    """The outline of an SVG path, in a square with that `side`."""
    import segno

    rows = [list(row) for row in segno.make_qr(text).matrix_iter(border=3)]
    dark = (f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, bit in enumerate(row) if bit)
    return {"path": "".join(dark), "side": len(rows)}


class Pages:
    def __init__(self) -> None:
        self._files = files()
        self._made = _lists(self._files)
        self._made["index.html"] = self._with_preloads(self._read("index.html"))

    async def page(self, request: web.Request) -> web.Response:
        return self._send(request, "index.html")

    async def file(self, request: web.Request) -> web.Response:
        return self._send(request, request.match_info["name"])

    async def words(self, request: web.Request) -> web.Response:
        code = request.match_info["code"]
        if code not in languages.codes():
            raise web.HTTPNotFound
        catalogue = languages.catalogue(code)
        said: dict[str, object] = {m: text for m in messages() if (text := catalogue.gettext(m)) != m}
        for one, many in plurals():
            forms = [catalogue.ngettext(one, many, count) for count in range(_COUNTS)]
            different = list(dict.fromkeys(forms))
            said[one] = {"forms": different, "by_count": "".join(str(different.index(f)) for f in forms)}
        return _respond(request, json.dumps(said).encode(), "application/json")

    def _with_preloads(self, page: bytes) -> bytes:
        """A browser would otherwise learn of each script only from the one that imports it."""
        names = ["js/main.js"]
        for name in names:
            for path in _IMPORT.findall(self._read(name)):
                if (
                    imported := urljoin(f"/static/{name}", path.decode()).removeprefix("/static/")
                ) not in names:
                    names.append(imported)
        links = "".join(f'<link rel="modulepreload" href="/static/{name}">' for name in names[1:])
        return page.replace(b"</head>", f"{links}</head>".encode())

    def _read(self, name: str) -> bytes:
        return self._made[name] if name in self._made else self._files[name].read_bytes()

    def _send(self, request: web.Request, name: str) -> web.Response:
        if name not in self._files and name not in self._made:
            raise web.HTTPNotFound
        return _respond(request, self._read(name), _TYPES[Path(name).suffix])


def _respond(request: web.Request, body: bytes, content_type: str) -> web.Response:
    # Checked at every load, so that a phone never runs last release's script.
    headers = {"ETag": f'W/"{zlib.crc32(body):x}"', "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
    if request.headers.get("If-None-Match") == headers["ETag"]:
        return web.Response(status=304, headers=headers)
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        body, headers["Content-Encoding"] = _compressed(body), "gzip"
    return web.Response(body=body, headers=headers, content_type=content_type, charset="utf-8")


@lru_cache(maxsize=128)
def _compressed(body: bytes) -> bytes:
    """Once, and not for each phone of a hall."""
    return gzip.compress(body)
