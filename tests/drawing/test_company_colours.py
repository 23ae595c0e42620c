from itertools import combinations

import pytest

from harz_desktop.ui.theme import THEME
from tests.drawing.colour_sight import EYES, distance
from tests.drawing.positions import COMPONENTS

SIGHTS = [("light", "normal"), *(("light_for_colour_blind", eyes) for eyes in EYES)]


def too_close(companies, palette, eyes, least):
    colours = {id: getattr(THEME.company(COMPONENTS.charters[id]), palette) for id in companies}
    pairs = combinations(colours, 2)
    return [(a, b) for a, b in pairs if distance(colours[a], colours[b], eyes) < least]


@pytest.mark.parametrize(("palette", "eyes"), SIGHTS)
def test_no_two_companies_look_alike(palette, eyes):
    assert not too_close(COMPONENTS.charters, palette, eyes, 10)


@pytest.mark.parametrize(("palette", "eyes"), SIGHTS)
def test_hw_u_and_hbe_are_told_apart_at_a_glance(palette, eyes):
    assert not too_close(["HW", "U", "HBE"], palette, eyes, 20)
