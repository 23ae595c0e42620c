import pytest

from harz_desktop.ui import settings
from harz_desktop.ui.start.new_game import NewGameForm
from harz_desktop.ui.widgets.layouts import finish_layouts


@pytest.mark.parametrize("other", ["Ada  B", "Ada\xa0B", "A\u200dda B", "\u0410da B"])
def test_the_form_refuses_names_that_look_alike(qtbot, other):
    qtbot.addWidget(form := NewGameForm())
    form.seats.fields[0].setText("Ada B")
    form.seats.fields[1].setText(other)
    assert not form.start.isEnabled()
    form.seats.fields[1].setText("Ada C")
    assert form.start.isEnabled()


def test_a_name_that_would_not_show_counts_as_none(qtbot):
    qtbot.addWidget(form := NewGameForm())
    form.seats.fields[0].setText("\u200b \u2060")
    assert form.seats.names()[0] == "Player 1"


def test_the_computer_opponent_on_offer_is_expert(qtbot):
    qtbot.addWidget(form := NewGameForm())
    form.against_computer.click()
    form.counts.button(4).click()
    assert form.seats.controllers() == ("human", "expert", "expert", "expert")
    form.against_computer.click()
    assert set(form.seats.controllers()) == {"human"}
    form.seats.choices[1].setCurrentText("Computer: easy")
    assert form.against_computer.isChecked()


def test_the_form_shows_the_levels_from_the_weakest(qtbot):
    qtbot.addWidget(form := NewGameForm())
    assert "random, easy, medium, strong, veteran, expert" in form.ladder.text()


def test_computers_get_names_of_their_own_and_not_those_of_the_last_people(qtbot):
    settings.LAST_NAMES.set(["Hübich", "Martin", "Markus", ""])
    qtbot.addWidget(form := NewGameForm())
    form.seats.fields[2].setText("Robo")
    form.against_computer.click()
    assert form.seats.names() == ["Hübich", "Brockenhexe", "Robo", "Wildemann"]


def test_a_colour_is_swapped_and_follows_its_player_to_a_drawn_seat(qtbot, monkeypatch):
    monkeypatch.setattr("random.shuffle", list.reverse)
    qtbot.addWidget(form := NewGameForm())
    form.seats.swatches[0].setCurrentText("Violet")
    form.seats.swatches[1].setCurrentText("Pink")
    form.seats.fair_play.click()
    with qtbot.waitSignal(form.started) as started:
        form.start.click()
    (record,) = started.args
    assert (record.names[2], record.colours) == ("Player 1", (0, 4, 2))
    assert (record.fair_play, record.seconds) == (True, None)


@pytest.mark.parametrize("size", [(1000, 600), (700, 400)])
def test_a_small_window_squeezes_no_seat(window, size):
    window.resize(*size)
    form = window.content.form
    form.counts.button(5).click()
    finish_layouts()
    assert window.size().toTuple() == size
    assert all(field.height() >= field.sizeHint().height() for field in form.seats.fields)
