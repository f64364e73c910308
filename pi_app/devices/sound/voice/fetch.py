"""Downloads a Piper voice into the state folder. It is installed only after a test sentence works."""

import re
import shutil
import tempfile
from contextlib import closing
from pathlib import Path

from pi_app.devices.sound.voice import piper
from pi_app.platform import languages
from pi_app.platform.errors import InputError

HUB = "rhasspy/piper-voices"
_NAME = re.compile(r"([a-z]{2,3})_[A-Z]{2}-(\w+)-(x_low|low|medium|high)")


def terms(name: str) -> tuple[str, str]:
    """The revision that a voice is pinned to, and its licence."""
    place = hub_folder(name)
    own = languages.own_section(place.partition("/")[0], "voice")
    if own.get("piper") == name and "piper_licence" in own:
        return own.get("piper_revision", "main"), own["piper_licence"]
    return "main", f"Not checked. Read MODEL_CARD at {place} in {HUB}."


def from_hub(name: str, folder: Path, revision: str) -> Path:
    place = hub_folder(name)
    _need_piper()
    from huggingface_hub import hf_hub_download

    with _scratch_folder(folder) as scratch:
        try:
            for file in (f"{name}.onnx.json", f"{name}.onnx"):
                model = Path(hf_hub_download(HUB, f"{place}/{file}", revision=revision, local_dir=scratch))
        except Exception as error:  # The hub's client and its HTTP library share no base class.
            cause = str(error.__cause__ or error).strip().partition("\n")[0]
            raise InputError(f"{name} could not be fetched from {HUB}: {cause}") from None
        return _put_in_place(model, folder)


def from_folder(name: str, source: Path, folder: Path) -> Path:
    """`source` has NAME.onnx and NAME.onnx.json, itself or where the hub keeps them."""
    found = [path for path in (source, source / hub_folder(name)) if (path / f"{name}.onnx").is_file()]
    if not (found and (found[0] / f"{name}.onnx.json").is_file()):
        there = ", ".join(path.stem for path in piper.models(source))
        hint = f". It has: {there}" if there and not found else ""
        raise InputError(f"{source} must have both {name}.onnx and {name}.onnx.json{hint}")
    _need_piper()
    with _scratch_folder(folder) as scratch:
        for file in (f"{name}.onnx.json", f"{name}.onnx"):
            model = shutil.copyfile(found[0] / file, Path(scratch, file))
        return _put_in_place(model, folder)


def remove(name: str, folder: Path) -> None:
    if name not in [model.stem for model in piper.models(folder)]:
        raise InputError(f"there is no voice called {name!r}. `quizring voice` lists them")
    for file in (f"{name}.onnx", f"{name}.onnx.json"):
        (folder / file).unlink(missing_ok=True)


def hub_folder(name: str) -> str:
    if not (parts := _NAME.fullmatch(name)):
        raise InputError(f"a voice is a language's code, or a name like en_US-ljspeech-medium, not {name!r}")
    return "/".join([parts[1], *name.split("-")])


def _need_piper() -> None:
    if not piper.is_installed():
        raise InputError(f"Piper is not installed: {piper.HOW_TO_INSTALL}")


def _scratch_folder(folder: Path) -> tempfile.TemporaryDirectory[str]:
    folder.mkdir(parents=True, exist_ok=True)
    return tempfile.TemporaryDirectory(prefix=".fetching-", dir=folder)


def _put_in_place(model: Path, folder: Path) -> Path:
    try:
        with closing(piper.Piper(model)) as trial:
            trial.render("1, 2, 3")
    except piper.PiperError as error:
        raise InputError(f"Piper cannot speak with {model.name}: {error}") from None
    model.touch()  # The last fetched is the one that speaks.
    for file in (model.with_suffix(".onnx.json"), model):
        file.chmod(0o664)
        file.replace(folder / file.name)
    return folder / model.name
