"""The pages' files and their words. Both are looked up by name in a fixed list, never by path."""

import gettext
import io
import json
import re
import zlib
from functools import cache
from pathlib import Path

from aiohttp import web

from pi_app.engine.preferences import LANGUAGES
from pi_app.games.folders import folders, posters
from pi_app.platform import languages

STATIC = Path(__file__).parent / "static"

_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_MESSAGE = re.compile(r'\b_\(\s*("(?:[^"\\]|\\.)*")')


def files() -> dict[str, Path]:
    """By their names under /static/."""
    found = {path.relative_to(STATIC).as_posix(): path for path in STATIC.rglob("*")}
    for game, folder in folders().items():
        found |= {f"games/{game}/{path.name}": path for path in folder.glob("phone*")}
    found |= {f"games/{game}/{path.name}": path for game, path in posters().items()}
    return {name: path for name, path in found.items() if path.suffix in _TYPES}


def _lists(names: list[str]) -> dict[str, bytes]:
    """The scripts and the style sheet that bring in each game's own."""
    scripts, styles = ([n for n in names if n.endswith(f"/phone.{kind}")] for kind in ("js", "css"))
    art = {name.split("/")[1]: f"/static/{name}" for name in names if name.endswith("/poster.svg")}
    return {
        "games/all.js": "".join(
            f'export {{ default as {_js_name(name)} }} from "/static/{name}";\n' for name in scripts
        ).encode(),
        "games/posters.js": f"export default {json.dumps(art)};\n".encode(),
        "games/all.css": "".join(f'@import "/static/{name}";\n' for name in styles).encode(),
    }


def _js_name(name: str) -> str:
    return name.split("/")[1].replace("-", "_")


@cache
def messages() -> set[str]:
    """Every `_("...")` in the scripts."""
    scripts = (path.read_text(encoding="utf-8") for path in files().values() if path.suffix == ".js")
    return {json.loads(literal) for script in scripts for literal in _MESSAGE.findall(script)}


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
        self._made = _lists(list(self._files))

    async def page(self, request: web.Request) -> web.Response:
        return self._send(request, "index.html")

    async def file(self, request: web.Request) -> web.Response:
        return self._send(request, request.match_info["name"])

    async def words(self, request: web.Request) -> web.Response:
        code = request.match_info["code"]
        if code not in LANGUAGES:
            raise web.HTTPNotFound
        catalogue = gettext.translation("quizring", languages.LOCALES, [code], fallback=True)
        return web.json_response({m: said for m in messages() if (said := catalogue.gettext(m)) != m})

    def _send(self, request: web.Request, name: str) -> web.Response:
        if name not in self._files and name not in self._made:
            raise web.HTTPNotFound
        body = self._made[name] if name in self._made else self._files[name].read_bytes()
        # Checked at every load, so that a phone never runs last release's script.
        headers = {"ETag": f'"{zlib.crc32(body):x}"', "Cache-Control": "no-cache"}
        if request.headers.get("If-None-Match") == headers["ETag"]:
            return web.Response(status=304, headers=headers)
        return web.Response(
            body=body, headers=headers, content_type=_TYPES[Path(name).suffix], charset="utf-8"
        )
