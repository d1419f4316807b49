"""What the projector is told of the argument being written."""

import harness
from argue import write
from harness import containing
from steps import open_campaign
from table import BOTH, Projector


def test_the_table_sees_a_text_only_once_it_is_being_rated_in_the_open(app):
    open_campaign(app, screen=BOTH)
    projector = Projector(app)

    def shows(text):
        return text in projector.words()

    def settle(player):
        """Changes the speaker, which the projector shows after all that came before."""
        app.key("Down")
        projector.find(containing(player))

    write(app, "Zanzibar")
    app.key("Tab")
    settle("Orda")
    assert not shows("Zanzibar")
    app.key("ctrl+h", "3")
    settle("Kadan")
    assert not shows("Zanzibar")
    app.key("ctrl+h")
    settle("Henry")
    assert not shows("Zanzibar")
    app.key("3")
    projector.find(containing("Zanzibar"))
    app.key("Escape")
    app.wait(lambda: not shows("Zanzibar"))


if __name__ == "__main__":
    harness.main()
