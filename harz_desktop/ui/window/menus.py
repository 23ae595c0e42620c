"""Every command of the window. The menus, the shortcuts and their help page come from here."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMenu

from ...engine import EndGame
from ...records.marks import Arrow, Label, Ring
from .. import settings
from ..appearance import LANGUAGES, TEXT_PERCENTS
from ..autoplay.bar import list_goals
from ..commands import Command, Menu
from ..keyboard import move_focus
from ..lines import stepping
from ..review import NEXT_MISTAKE_KEY, PREVIOUS_MISTAKE_KEY
from ..review.tutor import TUTOR
from ..session import Mode, Session, person_to_act
from ..settings import Setting
from ..start.seats import PlayersDialog
from ..widgets.messages import ask
from ..widgets.text import no_mnemonic
from . import exports
from .frame import Frame
from .game_screen import GameScreen
from .laboratory import Laboratory

_Entries = Iterator[Command | Menu | None]
_Value = TypeVar("_Value")
_UNFAIR = {"hint", "tutor", "review", "runs", "planning", "editor", "simulate", "gains"}
_UNFAIR |= {"next_mistake", "previous_mistake"}
"""The commands that a game of fair play does without."""


def command_table(window: Frame) -> list[Menu]:
    return Menus(window).all()


class Menus(QObject):
    """Has a method for each menu, which yields its entries. None is a separator."""

    def __init__(self, window: Frame) -> None:
        super().__init__()
        self._window = window

    def all(self) -> list[Menu]:
        menus = {
            self.tr("&File"): self._file(),
            self.tr("&Game"): self._game(),
            self.tr("G&o"): self._go(),
            self.tr("&Computer"): self._computer(),
            self.tr("&Laboratory"): self._laboratory(),
            self.tr("&Snapshot"): self._snapshot(),
            self.tr("&View"): self._view(),
            self.tr("&Help"): self._help(),
        }
        return [Menu(title, [*map(self._kept_fair, entries)]) for title, entries in menus.items()]

    def _file(self) -> _Entries:
        window, files, has_game = self._window, self._window.files, self._window.has_game
        yield Command("new", self.tr("&New Game…"), window.new_game, ["Ctrl+N"])
        yield Command("open", self.tr("&Open…"), files.choose_and_open, ["Ctrl+O"])
        yield Menu(self.tr("Open &Recent"), fill=self._list_recent)
        yield Command("paste", self.tr("Open from C&lipboard"), files.paste, ["Ctrl+V"])
        yield None
        yield Command("save", self.tr("&Save"), files.save, ["Ctrl+S"], has_game)
        yield Command("save_as", self.tr("Save &As…"), files.save_as, ["Ctrl+Shift+S"], has_game)
        yield None
        yield Menu(self.tr("&Export"), [*self._exports()])
        yield Command("print", self.tr("&Print…"), partial(exports.print_game, window), ["Ctrl+P"])
        copy = partial(exports.copy_board, window)
        yield Command("copy_board", self.tr("Copy &Board as Image"), copy, ["Ctrl+Shift+C"])
        yield None
        yield Command("close", self.tr("&Close Game"), files.close, ["Ctrl+W"], has_game)
        yield Command("quit", self.tr("&Quit"), window.close, ["Ctrl+Q"])

    def _exports(self) -> _Entries:
        for name, text, export in (
            ("site", self.tr("&Game for 18xx.games…"), exports.export_for_site),
            ("txt", self.tr("Log as &Text…"), exports.export_log_as_text),
            ("csv", self.tr("Log as &CSV…"), exports.export_log_as_csv),
        ):
            yield Command(name, text, partial(export, self._window), enabled=self._window.has_game)
        yield None
        pages = partial(exports.export_pages, self._window)
        yield Command("pdf", self.tr("&PDF…"), partial(pages, ".pdf"), ["Ctrl+E"])
        yield Command("svg", self.tr("&SVG…"), partial(pages, ".svg"))
        yield Command("png", self.tr("P&NG…"), partial(pages, ".png"))

    def _game(self) -> _Entries:
        game = self._in_game
        undo = game("undo", self.tr("&Undo"), lambda s: s.session.undo(), "Ctrl+Z")
        yield self._only_if(undo, lambda session: session.can_undo)._replace(repeats=True)
        redo = game("redo", self.tr("&Redo"), lambda s: s.session.redo(), "Ctrl+Y", "Ctrl+Shift+Z")
        yield self._only_if(redo, lambda session: session.record.can_redo)._replace(repeats=True)
        text = self.tr("Start This &Turn Again")
        again = game("turn_again", text, lambda s: s.session.start_turn_again(), "Ctrl+Backspace")
        yield self._only_if(again, lambda session: session.record.can_undo)
        text = self.tr("Replay &Since Your Last Turn")
        yield self._only_if(game("replay", text, lambda s: s.replay.start(), "F8"), _awaits_person)
        yield None
        text = self.tr("Give &Consent Automatically")
        yield _switch("auto_consent", text, settings.AUTO_CONSENT, self._apply_auto_consent)
        yield game("players", self.tr("&Players…"), self._edit_players)
        yield game(
            "house_rules", self.tr("&House Rules"), lambda s: s.laboratory.show_house_rules()
        )
        end = game("end", self.tr("&End the Game Now…"), self._end_early)
        yield self._only_if(end, lambda session: not session.game.finished)
        start = self._window.files.start
        yield game("rematch", self.tr("Re&match"), lambda s: start(s.session.record.rematch()))

    def _go(self) -> _Entries:
        def go(name: str, text: str, step: Callable[[Session], None], *keys: str) -> Command:
            def jump(screen: GameScreen) -> None:
                # Otherwise a price field would take the focus, and the arrow keys with it.
                if screen.turn.isAncestorOf(self._window.focusWidget() or self._window):
                    move_focus(screen.view)
                step(screen.session)

            return self._in_game(name, text, jump, *keys)._replace(repeats=True)

        back, forward = partial(stepping.step, by=-1), partial(stepping.step, by=1)
        yield go("back", self.tr("One Move &Back"), back, "Left", "Alt+Left")
        yield go("forward", self.tr("One Move &Forward"), forward, "Right", "Alt+Right")
        yield go("previous_round", self.tr("&Previous Round"), stepping.previous_round, "Ctrl+Left")
        yield go("next_round", self.tr("&Next Round"), stepping.next_round, "Ctrl+Right")
        yield go("first", self.tr("&Start of the Game"), stepping.to_start, "Ctrl+Home")
        yield go("last", self.tr("&End of the Line"), stepping.to_end, "Ctrl+End")

    def _computer(self) -> _Entries:
        window, game = self._window, self._in_game
        hint = game("hint", self.tr("&Hint"), lambda s: s.column.adviser.ask(), "F4")
        yield self._only_if(hint, _awaits_person)
        text = self.tr("Give the Standing &Order")
        order = game("order", text, lambda s: s.column.strip.give_order(), "F7")
        yield self._only_if(order, lambda _: window.autoplay.order_on_offer is not None)
        yield None
        run = game("bots_run", self.tr("&Pause or Go On"), lambda _: window.autoplay.toggle(), "F5")
        yield self._only_if(run, _computer_may_run)
        step = game("bots_step", self.tr("Make One &Move"), lambda _: window.autoplay.step(), "F6")
        yield self._only_if(step, _computer_may_step)
        yield Menu(self.tr("Play O&n"), fill=self._list_goals)
        yield None
        yield Command("simulate", self.tr("&Simulate Games…"), self._simulate)

    def _laboratory(self) -> _Entries:
        def tool(name: str, text: str, run: Callable[[Laboratory], None], key: str) -> Command:
            return self._in_game(name, text, lambda screen: run(screen.laboratory), key)

        yield tool("review", self.tr("&Review the Game"), Laboratory.review_game, "Ctrl+R")
        on, back = (partial(Laboratory.go_to_mistake, step=step) for step in (1, -1))
        yield tool("next_mistake", self.tr("&Next Mistake"), on, NEXT_MISTAKE_KEY)
        yield tool("previous_mistake", self.tr("Previous &Mistake"), back, PREVIOUS_MISTAKE_KEY)
        yield _switch("tutor", self.tr("T&utor"), TUTOR, lambda: None)
        yield None
        yield tool("planning", self.tr("&Planning"), Laboratory.plan, "Ctrl+L")
        yield tool("upgrades", self.tr("Later &Tiles of a Hex"), Laboratory.show_upgrades, "Ctrl+U")
        yield tool("editor", self.tr("&Edit Position"), Laboratory.edit, "Ctrl+Shift+E")
        yield tool("statistics", self.tr("&Statistics"), Laboratory.show_statistics, "Ctrl+G")

    def _snapshot(self) -> _Entries:
        def mark(name: str, text: str, run: Callable[[GameScreen], None], letter: str) -> Command:
            return self._in_game(name, text, run, f"Ctrl+Shift+{letter}")

        yield mark("arrow", self.tr("&Arrow…"), lambda s: s.marking.type_mark(Arrow), "A")
        yield mark("ring", self.tr("&Ring…"), lambda s: s.marking.type_mark(Ring), "O")
        yield mark("label", self.tr("&Label…"), lambda s: s.marking.type_mark(Label), "L")
        yield mark(
            "clear_marks", self.tr("&Clear or Restore Marks"), lambda s: s.marking.clear(), "X"
        )
        yield mark(
            "next_marks", self.tr("&Next Marked Move"), lambda s: s.marking.go_to_next(), "N"
        )
        yield None
        yield mark("snapshot", self.tr("&Part in View…"), lambda s: s.framing.offer_view(), "P")

    def _view(self) -> _Entries:
        window, game = self._window, self._in_game
        closer = game(
            "zoom_in", self.tr("Zoom &In"), lambda s: s.view.zoom_in(), "Ctrl++", "Ctrl+="
        )
        further = game("zoom_out", self.tr("Zoom &Out"), lambda s: s.view.zoom_out(), "Ctrl+-")
        yield from (closer._replace(repeats=True), further._replace(repeats=True))
        yield game("fit", self.tr("&Whole Board"), lambda s: s.view.fit(), "Ctrl+0")
        yield game("swap", self.tr("Swap Board and Dialog"), lambda s: s.centre.swap(), "F9")
        text, follow = (
            self.tr("&Keep the Board Large"),
            self._on_screen(lambda s: s.centre.follow_round()),
        )
        yield _switch("large_board", text, settings.LARGE_BOARD, follow)
        text, wanted = (
            self.tr("Mine E&quipment"),
            self._on_screen(lambda s: s.view.board.equipment_wanted),
        )
        toggle = game("equipment", text, lambda s: s.view.board.toggle_equipment(), "Ctrl+I")
        yield toggle._replace(checked=wanted)
        text, wanted = (
            self.tr("Tile N&umbers"),
            self._on_screen(lambda s: s.view.board.tile_numbers_wanted),
        )
        toggle = game("tile_numbers", text, lambda s: s.view.board.toggle_tile_numbers())
        yield toggle._replace(checked=wanted)
        yield None
        yield game("board", self.tr("Bo&ard"), lambda s: move_focus(s.view), "Ctrl+B")
        for name, text, key in (
            ("turn", self.tr("&Turn"), "Ctrl+T"),
            ("players", self.tr("&Players"), "Ctrl+1"),
            ("companies", self.tr("&Companies"), "Ctrl+2"),
            ("market", self.tr("&Market"), "Ctrl+3"),
            ("bank", self.tr("&Bank"), "Ctrl+4"),
            ("log", self.tr("&Log"), "Ctrl+5"),
            ("lines", self.tr("Li&nes"), "Ctrl+6"),
        ):
            yield game(f"{name}_dock", text, partial(GameScreen.show_dock, name=name), key)
        yield game(
            "runs", self.tr("Review of &Runs"), lambda s: s.laboratory.review_runs(), "Ctrl+7"
        )
        yield None
        refresh = self._on_screen(lambda s: s.session.refresh())
        yield _switch("gains", self.tr("Gains of Tiles an&d Markers"), settings.GAINS, refresh)
        yield _switch("motion", self.tr("Animate Mo&ves"), settings.MOTION, refresh)
        yield from self._appearance()
        yield Command("reset", self.tr("R&eset Layout and Settings"), window.reset_settings)

    def _appearance(self) -> _Entries:
        follow, palette = self._window.follow_appearance, self.tr("&Colour-Blind Palette")

        def choices(setting: Setting[_Value], texts: dict[_Value, str]) -> list[Command]:
            return [_choice(setting, value, text, follow) for value, text in texts.items()]

        system = {"system": self.tr("As the &System")}
        languages = system | {name: name for name in LANGUAGES}
        yield Menu(self.tr("Lan&guage"), choices(settings.LANGUAGE, languages))
        schemes = system | {"light": self.tr("&Light"), "dark": self.tr("&Dark")}
        colour_blind = _switch("colour_blind", palette, settings.COLOUR_BLIND, follow)
        yield Menu(self.tr("T&heme"), [*choices(settings.SCHEME, schemes), None, colour_blind])
        sizes = {percent: f"{percent} %" for percent in TEXT_PERCENTS}
        yield Menu(self.tr("Text &Size"), choices(settings.TEXT_PERCENT, sizes))

    def _help(self) -> _Entries:
        window, files = self._window, self._window.files
        yield Command("rule", self.tr("&Rule for This Decision"), window.show_rule, ["F1"])
        yield Command(
            "rules", self.tr("&Search the Rules"), lambda: window.help.search(), ["Ctrl+F"]
        )
        yield Command("legend", self.tr("&Legend"), lambda: window.help.show_legend(), ["F2"])
        yield Command("keys", self.tr("&Keys and Mouse"), lambda: window.help.show_keys(), ["F3"])
        yield None
        yield Command("guide", self.tr("&Guided First Turn"), files.start_guided)
        yield Command("lessons", self.tr("Less&ons…"), files.choose_lesson)
        yield Command("example", self.tr("&Example Game"), files.open_example)
        yield None
        yield Command("about", self.tr("&About Harz Desktop"), lambda: window.help.show_about())

    def _in_game(
        self, name: str, text: str, run: Callable[[GameScreen], object], *keys: str
    ) -> Command:
        """Returns a command that acts on the game's screen, and is disabled without a game."""
        return Command(name, text, self._on_screen(run), keys, self._window.has_game)

    def _on_screen(self, run: Callable[[GameScreen], object]) -> Callable[[], bool]:
        """Returns a function that calls `run` if a game is open, and is False otherwise."""
        return lambda: self._window.has_game() and bool(run(self._window.game_screen))

    def _only_if(self, command: Command, condition: Callable[[Session], bool]) -> Command:
        window = self._window
        return command._replace(enabled=lambda: window.has_game() and condition(window.session))

    def _kept_fair(self, entry: Command | Menu | None) -> Command | Menu | None:
        """Disables a command that would help a player in a game of fair play."""

        def allows_help() -> bool:
            return not self._window.has_game() or self._window.session.record.allows_help

        if isinstance(entry, Command) and entry.name in _UNFAIR:
            return entry._replace(enabled=lambda: allows_help() and entry.enabled())
        return entry

    def _list_recent(self, menu: QMenu) -> None:
        menu.clear()
        for path in settings.recent_files():
            action = menu.addAction(no_mnemonic(str(path)))
            action.triggered.connect(lambda _=False, path=path: self._window.files.open(path))
        if menu.isEmpty():
            menu.addAction(self.tr("No files yet")).setEnabled(False)

    def _list_goals(self, menu: QMenu) -> None:
        menu.clear()
        if self._window.has_game():
            list_goals(self._window.autoplay, menu)

    def _apply_auto_consent(self) -> None:
        if self._window.has_game():
            self._window.session.auto_consent = settings.AUTO_CONSENT.get()

    def _edit_players(self, screen: GameScreen) -> None:
        session = screen.session
        dialog = PlayersDialog(session.record, self._window)
        if dialog.exec():
            dialog.seats.apply_to(session.record, range(len(session.record.names)))
            session.rename(dialog.seats.names())

    def _end_early(self, screen: GameScreen) -> None:
        headline, answer = self.tr("End the game now?"), self.tr("End the game")
        detail = self.tr("It is scored as it stands. You can undo this.")
        if ask(self._window, headline, detail, [answer]) is not None:
            screen.session.play(EndGame())

    def _simulate(self) -> None:
        from ..simulation.window import open_simulation

        open_simulation(self._window)


def _switch(name: str, text: str, setting: Setting[bool], then: Callable[[], object]) -> Command:
    """Returns a command that turns a setting on or off, and calls `then`."""
    return Command(name, text, lambda: _set(setting, not setting.get(), then), checked=setting.get)


def _choice(
    setting: Setting[_Value], value: _Value, text: str, then: Callable[[], object]
) -> Command:
    choose = partial(_set, setting, value, then)
    return Command(f"{setting.key}={value}", text, choose, checked=lambda: setting.get() == value)


def _set(setting: Setting[_Value], value: _Value, then: Callable[[], object]) -> None:
    setting.set(value)
    then()


def _awaits_person(session: Session) -> bool:
    return session.mode is Mode.PLAYING and not session.game.finished


def _computer_may_run(session: Session) -> bool:
    return session.mode is not Mode.EDITING and not session.game.finished


def _computer_may_step(session: Session) -> bool:
    # A move in a person's stead would be a hint.
    is_fair = session.record.allows_help or person_to_act(session.record) is None
    return is_fair and _computer_may_run(session)
