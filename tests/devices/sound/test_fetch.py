import pytest

from pi_app.cli import main
from pi_app.devices.sound.voice import fetch, piper
from pi_app.platform import languages

GERMAN = languages.own_section("de", "voice")["piper"]


@pytest.fixture
def voice(model, tmp_path, capsys):
    (tmp_path / "stick").mkdir()
    (tmp_path / f"stick/{GERMAN}.onnx").write_text("weights")
    (tmp_path / f"stick/{GERMAN}.onnx.json").write_text("{}")

    def run(*words):
        status = main(["voice", *words, "--state-dir", str(tmp_path), "--from", str(tmp_path / "stick")])
        return status, "".join(capsys.readouterr())

    return run


def test_a_voice_is_fetched_from_a_folder_and_removed(voice, model):
    status, said = voice("fetch", "de")
    assert status == 0 and said.startswith(f"English: Piper, as {model.stem}\nDeutsch: Piper, as {GERMAN}\n")
    assert "`quizring voice fetch de`" in voice("remove", "de")[1]
    assert list(model.parent.iterdir()) == [model]


def test_a_voice_that_cannot_speak_does_not_replace_one_that_can(voice, model, tmp_path):
    voice("fetch", "de")
    (tmp_path / f"stick/{GERMAN}.onnx").write_text("")
    assert voice("fetch", "de") == (
        2,
        f"quizring: Piper cannot speak with {GERMAN}.onnx: the model is empty\n",
    )
    assert piper.model_for(model.parent, "de").read_text() == "weights"
    assert len(list(model.parent.iterdir())) == 3


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("fetch en", f"It has: {GERMAN}"),
        ("fetch ../ann", "a voice is a language's code, or a name like"),
        ("fetch ka_GE-natia-medium", "a language that Quizring does not speak"),
        ("remove de", "there is no voice called"),
    ],
)
def test_a_mistake_is_named(voice, words, cause):
    status, said = voice(*words.split())
    assert status == 2
    assert cause in said


def test_without_piper_it_says_how_to_get_it(voice, monkeypatch):
    monkeypatch.setattr(piper, "is_installed", lambda: False)
    assert ".[voice]" in voice("fetch", "de")[1]


@pytest.mark.parametrize("code", languages.codes())
def test_a_voice_is_pinned_and_its_licence_is_said_before_the_fetch(code, tmp_path, monkeypatch, capsys):
    own, calls = languages.own_section(code, "voice"), []
    monkeypatch.setattr(fetch, "from_hub", lambda *words: calls.append((words[2], capsys.readouterr().out)))
    assert main(["voice", "fetch", code, "--state-dir", str(tmp_path)]) == 0
    [(revision, said)] = calls
    assert revision == own["piper_revision"] != "main" and own["piper_licence"] in said
