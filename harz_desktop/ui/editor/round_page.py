"""The phase, the round and who is to act."""

from ...engine import Step
from ...engine import changes as c
from ...engine.edits.cards import cards_left_in_phase, last_turns, latest_card
from ...engine.edits.turns import MOST_TURNS, starting_steps
from ...engine.state import ConcessionAuction, OperatingRound, StockRound
from ...engine.turn_order import operating_order
from ...wording.edits import round_name
from ...wording.terms import operator_name, step_title
from ..session import Session
from ..widgets.fields import Choice, Number, form_layout
from ..widgets.layouts import column
from ..widgets.text import label
from .page import EditorPage

RoundChoice = tuple[c.RoundKind, int] | None
"""None is a round that no edit leads to, such as the start auction."""


class RoundPage(EditorPage):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.phase: Choice[int] = Choice(self.tr("Phase"))
        self.cards: Choice[int | None] = Choice(self.tr("Cards left"))
        self.last_turn: Choice[int | None] = Choice(self.tr("Last turn"))
        self.turn = Number(self.tr("Turn"), MOST_TURNS, 1)
        self.round: Choice[RoundChoice] = Choice(self.tr("Round"))
        self.actor: Choice[int | str | None] = Choice(self.tr("To act"))
        self.step: Choice[Step | None] = Choice(self.tr("At step"))
        self._form = form_layout()
        reactions = (
            (self.phase, self._offer_cards),
            (self.cards, None),
            (self.last_turn, None),
            (self.turn, self._offer_actors),
            (self.round, self._offer_actors),
            (self.actor, self._offer_steps),
            (self.step, None),
        )
        for field, reaction in reactions:
            self._form.addRow(field.accessibleName(), field)
            if reaction:
                field.edited.connect(reaction)
            field.edited.connect(self.edited)
        advice = self.tr(
            "To set up a position, choose the phase first and the round last: a step that offers "
            "no choice is played at once."
        )
        self.setLayout(column(self._form, label(advice, "muted", wrap=True), None, margin=8))

    def load(self) -> None:
        state, phases = self.game.state, self.game.components.economy.phases
        self.phase.offer({n: phase.id for n, phase in enumerate(phases)}, state.phase)
        self.turn.put(state.turn)
        most = max(phase.operating_rounds for phase in phases)
        rounds: list[tuple[c.RoundKind, int]] = [("concession_auction", 1), ("stock", 1)]
        rounds += [("operating", number) for number in range(1, most + 1)]
        texts: dict[RoundChoice, str] = (
            {} if self._present() else {None: step_title(state.round.step)}
        )
        self.round.offer(texts | {each: round_name(*each) for each in rounds}, self._present())
        ends: dict[int | None, str] = {turn: str(turn) for turn in last_turns(self.game)}
        self.last_turn.offer(ends or {None: ""}, state.last_turn)
        self._form.setRowVisible(self.last_turn, bool(ends))
        self._offer_cards()
        self._offer_actors()

    def changes(self) -> list[c.Change]:
        game, changes = self.game, list[c.Change]()
        if (self.phase.value, self.cards.value) != (game.state.phase, cards_left_in_phase(game)):
            phase = game.components.economy.phases[self.phase.value]
            changes.append(c.SetPhase(phase.id, self.cards.value))
        if (last := self.last_turn.value) and last != game.state.last_turn:
            changes.append(c.SetLastTurn(last))
        if self._leaves_round():
            changes.append(c.SetRound(self.turn.value(), *self.round.value or ("stock", 1)))
        actor = self.actor.value
        if actor is not None and self._operating():
            changes.append(c.SetOperatorToAct(actor, self.step.value and self.step.value.value))
        elif isinstance(actor, int):
            changes.append(c.SetPlayerToAct(actor))
        return changes

    def _present(self) -> RoundChoice:
        match current := self.game.state.round:
            case OperatingRound():
                return "operating", current.number
            case StockRound():
                return "stock", 1
            case ConcessionAuction():
                return "concession_auction", 1
        return None

    def _leaves_round(self) -> bool:
        return (self.turn.value(), self.round.value) != (self.game.state.turn, self._present())

    def _operating(self) -> bool:
        return self.round.value is not None and self.round.value[0] == "operating"

    def _offer_cards(self) -> None:
        game = self.game
        card = latest_card(game.components.economy, self.phase.value)
        text = self.tr("{count} of size {size}")
        counts: dict[int | None, str] = {
            count: text.format(count=count, size=card.size)
            for count in range(card.count or 0)[::-1]
        }
        left = cards_left_in_phase(game) if self.phase.value == game.state.phase else None
        self.cards.offer(counts or {None: self.tr("Any number")}, left)

    def _offer_actors(self) -> None:
        first = self.tr("Whoever is first") if self._leaves_round() else self.tr("As it is")
        actors: dict[int | str | None, str] = {None: first}
        if self._operating():
            actors |= {each: operator_name(each) for each in operating_order(self.game)}
        else:
            actors.update(self.players.items())
        self.actor.offer(actors, None)
        self._offer_steps()

    def _offer_steps(self) -> None:
        actor = self.actor.value
        steps = starting_steps(self.game, actor) if actor is not None and self._operating() else []
        texts: dict[Step | None, str] = {None: self.tr("Start of its turn")}
        self.step.offer(texts | {step: step_title(step) for step in steps[1:]}, None)
        self._form.setRowVisible(self.step, bool(steps))
