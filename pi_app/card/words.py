"""What the card says, in its own language. The first boot's script can translate nothing itself."""

from pi_app.api.words import _


def first_boot() -> str:
    words = {
        "installing": _("Installing"),
        "upgrading": _("Upgrading. Your matches stay"),
        "network": _("Joining the network"),
        "packages": _("Fetching what Quizring needs"),
        "build": _("Putting it together"),
        "start": _("Starting it"),
        "patience": _("This can take a quarter of an hour. Leave the power on."),
        "power_cut": _("The last try was cut short, so it begins again."),
        "no_network": _("There is no network."),
        "network_advice": _(
            "It keeps trying. Move the Pi nearer the router, plug in a cable, or write the card again"
            " with the right Wi-Fi name, password and country."
        ),
        "failed": _("That did not work."),
        "retrying": _("Is the internet down? It tries again in a minute."),
        "playing_on": _("The earlier Quizring plays on, and the next start tries again."),
        "restarting": _("Done. The Pi restarts now."),
    }
    return "".join(f"{key}={text}\n" for key, text in words.items())


def read_me() -> str:
    lines = (
        _("Quizring reads this folder each time the Pi starts, and names any mistake on the TV."),
        _("config.toml has the settings. Change it in any text editor."),
        _("Put question files (CSV, Excel, JSON) in the folder questions. Each becomes a pack of its name."),
    )
    return "\n\n".join(lines) + "\n"
