from math import dist

from harz_desktop.drawing.content import content_in, printed_content, short_names
from harz_desktop.drawing.geometry import centre_of
from harz_desktop.drawing.layout import layout_of
from harz_desktop.drawing.routes import legs_of, sign_places, train_sign
from harz_desktop.engine import Run
from harz_desktop.records import load
from harz_desktop.system.data_files import RESOURCES


def test_no_trains_sign_covers_a_mine(qapp):
    record = load(RESOURCES / "example.harz")
    runs = [node for node in record.path(record.line_end) if isinstance(node.move, Run)]
    for node in runs[-30:-20]:
        game = record.game_before(node.id)
        components, names = game.components, short_names(game.names)
        faces, tubs = {}, []
        for hex in components.hexes.values():
            content = content_in(game, printed_content(components, hex), names)
            faces[hex.id], (x, y) = content.face, centre_of(hex)
            signs = layout_of(content, 13) if content.mine else ()
            tubs += [(x + s.centre[0], y + s.centre[1]) for s in signs if s.topic == "mine"]
        places = sign_places(components, legs_of(components, faces, node.move.routes))
        assert min(dist(place, tub) for _, place in places for tub in tubs) > 24


def test_a_sign_gives_the_size_and_tells_like_trains_apart():
    signs = [train_sign((2, 4, 2), train) for train in (0, 1, 2, None)]
    assert signs == ["2Ta", "4T", "2Tb", "D"]
