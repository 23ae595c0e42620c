from PySide6.QtCore import QPointF, QRectF

from harz_desktop.analysis.recent import train_sizes
from harz_desktop.drawing import BoardScene
from harz_desktop.drawing.items import Layer
from harz_desktop.drawing.routes import train_sign
from harz_desktop.engine import Run
from harz_desktop.records import load
from harz_desktop.system.data_files import RESOURCES


def test_no_trains_sign_covers_a_figure(qapp):
    record = load(RESOURCES / "example.harz")
    runs = [node for node in record.path(record.line_end) if isinstance(node.move, Run)]
    for node in runs[-30:-20]:
        game = record.game_before(node.id)
        scene = BoardScene(game.components, paper=True)
        scene.every_figure = True
        scene.show_position(game, game.names)
        scene.show_routes(node.move.routes, train_sizes(game, game.operator))
        # After the routes, whose signs must follow.
        scene.set_text_size(11)
        signs = [item.pos() for item in scene.items() if item.zValue() == Layer.TAGS]
        plates = [QRectF(-13, -7, 26, 14).translated(centre) for centre in signs]
        assert plates
        for obstacle in scene.obstacles(game.components.hexes):
            area = QRectF(QPointF(*obstacle.box[:2]), QPointF(*obstacle.box[2:]))
            assert not (obstacle.is_figure and any(map(area.intersects, plates))), obstacle


def test_no_tag_covers_a_trains_sign(qapp):
    record = load(RESOURCES / "example.harz")
    node = [node for node in record.path(record.line_end) if isinstance(node.move, Run)][-20]
    game = record.game_before(node.id)
    scene = BoardScene(game.components)
    scene.show_position(game, game.names)
    scene.show_tags({id: [("2", "#6418d8")] for route in node.move.routes for id in route.hexes})
    # After the tags, which must make way.
    scene.show_routes(node.move.routes, train_sizes(game, game.operator))
    signs = [item.pos() for item in scene._overlays["routes"] if item.zValue() == Layer.TAGS]
    assert signs
    for tag in scene._overlays["tags"]:
        plate = tag.sceneBoundingRect().adjusted(2, 2, -2, -2)
        assert not any(plate.intersects(QRectF(-11, -5, 22, 10).translated(at)) for at in signs)


def test_a_sign_gives_the_size_and_tells_like_trains_apart():
    signs = [train_sign((2, 4, 2), train) for train in (0, 1, 2, None)]
    assert signs == ["2Ta", "4T", "2Tb", "D"]
