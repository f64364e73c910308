import pytest
from playwright.sync_api import expect

from tests.web.browser import button, layout_faults


@pytest.mark.journey
def test_the_host_picks_an_encoding_corrects_an_answer_and_removes_the_pack(room, screens):
    host = screens.open("host")
    for name in ("More", "Add questions"):
        button(host, name).tap()

    def choose(label, text, encoding):
        file = {"name": "pub.csv", "mimeType": "text/csv", "buffer": text.encode(encoding)}
        host.get_by_label(label).set_input_files(file)

    choose("Choose a file", "Frage;Antwort\nWo steht der größte Dom?;Köln\nWer muht?;Katze", "mac-roman")
    expect(host.get_by_text("Kšln", exact=True)).to_be_visible()
    assert layout_faults(host) == []
    button(host, "größte, Köln (mac-roman)").tap()
    expect(host.get_by_text("Köln", exact=True)).to_be_visible()
    button(host, "Import").tap()
    expect(host.get_by_text("They are in the pack my-pub.")).to_be_visible()

    choose("Choose another file", "Frage;Antwort\nWo steht der größte Dom?;Köln\nWer muht?;Kuh", "utf-8")
    button(host, "Import").tap()
    expect(host.get_by_text("Before: Katze")).to_be_visible()

    for name in ("Back", "Add questions"):
        button(host, name).tap()
    expect(host.get_by_text("2 questions")).to_be_visible()
    assert layout_faults(host) == []
    button(host, "Remove: my-pub").tap()
    with host.expect_response("**/remove"):
        button(host, "Remove the pack").tap()
    expect(button(host, "Remove: my-pub")).to_have_count(0)
    assert list((room.rig.parts.state_dir / "packs").iterdir()) == []
