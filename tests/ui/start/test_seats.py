import pytest

from harz_desktop.ui.start.new_game import NewGameForm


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
