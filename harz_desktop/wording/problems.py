"""What is wrong with a file, in words."""

from PySide6.QtCore import QCoreApplication

from ..engine.house_rules.faults import Fault
from ..engine.house_rules.overriding import components_for
from ..records.names import printable
from ..records.problems import Cause, Problem
from ..records.record import Record
from .house_rule_faults import describe_fault
from .words import Words

_LONGEST_FACT = 120


def describe_problem(problem: Problem, record: Record | None = None) -> str:
    """Returns one line with the cause, the move and the rule.

    With the game's `record` it names players and hexes.
    """
    facts = {name: _one_line(str(fact)) for name, fact in problem.facts.items()}
    if problem.refusal:
        words = Words(record.names, components_for(record.house_rules)) if record else Words(())
        facts["refusal"] = _one_line(words.refusal(problem.refusal), 3 * _LONGEST_FACT)
        facts["rule"] = problem.refusal.rule
    if problem.cause is Cause.BAD_HOUSE_RULE:
        facts["reason"] = describe_fault(Fault(facts["fault"]), facts)
    line = _causes()[problem.cause].format(**facts)
    if problem.move is not None:
        line = _place(problem.cause).format(move=problem.move, problem=line)
    return " ".join([*line.split(), *map(describe_problem, problem.also)])


def _one_line(fact: str, longest: int = _LONGEST_FACT) -> str:
    """Shortens a fact from a file and makes it printable, since it may hold anything."""
    if len(fact) > longest:
        from wcwidth import iter_graphemes

        # The letter at each cut may be half of a joined emoji.
        *head, _ = iter_graphemes(fact[: longest // 2])
        _, *tail = iter_graphemes(fact[-longest // 2 :])
        fact = "".join([*head, "…", *tail])
    return printable(fact)


def _place(cause: Cause) -> str:
    if cause in (Cause.TRUNCATED, Cause.BAD_ZIP, Cause.BAD_JSON):
        return QCoreApplication.translate("Problem", "{problem} It can be read up to move {move}.")
    return QCoreApplication.translate("Problem", "Move {move}: {problem}")


def _causes() -> dict[Cause, str]:
    return {
        Cause.NO_FILE: QCoreApplication.translate("Problem", "There is no such file."),
        Cause.UNREADABLE: QCoreApplication.translate(
            "Problem", "The file cannot be read: {detail}."
        ),
        Cause.IN_USE: QCoreApplication.translate("Problem", "This game is open in another window."),
        Cause.TOO_LARGE: QCoreApplication.translate(
            "Problem", "The file holds more than {megabytes} MB, which is too large for a game."
        ),
        Cause.TOO_DEEP: QCoreApplication.translate(
            "Problem", "The file is nested more than {depth} levels deep, which no game is."
        ),
        Cause.TOO_MANY_VALUES: QCoreApplication.translate(
            "Problem", "The file holds millions of values, far more than any game."
        ),
        Cause.EMPTY: QCoreApplication.translate("Problem", "The file is empty."),
        Cause.NOT_A_GAME: QCoreApplication.translate(
            "Problem", "This is neither a Harz Desktop game nor an export from 18xx.games."
        ),
        Cause.NEWER_FORMAT: QCoreApplication.translate(
            "Problem",
            "The file has the newer format version {version}. Update Harz Desktop to open it.",
        ),
        Cause.MALFORMED: QCoreApplication.translate(
            "Problem", "The data is not as expected: {detail}."
        ),
        Cause.FIELD_TWICE: QCoreApplication.translate(
            "Problem", "The field '{name}' is given twice. Remove one of them."
        ),
        Cause.BAD_NUMBER: QCoreApplication.translate(
            "Problem", "'{value}' is not clearly a whole number, or too large. Use digits only."
        ),
        Cause.ID_TWICE: QCoreApplication.translate("Problem", "An earlier move has the same id."),
        Cause.NO_PARENT: QCoreApplication.translate(
            "Problem", "It follows move {parent}, which is not listed before it."
        ),
        Cause.ID_NOT_RISING: QCoreApplication.translate(
            "Problem", "Its id must be higher than that of the move it follows, {parent}."
        ),
        Cause.NO_SUCH_MOVE: QCoreApplication.translate(
            "Problem", "The field '{name}' names move {number}, which is not in the file."
        ),
        Cause.OFF_THE_LINE: QCoreApplication.translate(
            "Problem",
            "The current move, {current}, is not on the line that ends at move {line_end}.",
        ),
        Cause.OTHER_GAME: QCoreApplication.translate(
            "Problem", "This is a game of {title}, not of Harzbahn 1873."
        ),
        Cause.ARCHIVED: QCoreApplication.translate(
            "Problem",
            "18xx.games has archived this game and deleted its moves, so it cannot be opened.",
        ),
        Cause.BAD_PLAYERS: QCoreApplication.translate(
            "Problem", "The game cannot be played with this number of players: {count}."
        ),
        Cause.UNKNOWN_OPTION: QCoreApplication.translate(
            "Problem", "The game uses the optional rule '{name}', which Harz Desktop does not know."
        ),
        Cause.UNKNOWN_ACTION: QCoreApplication.translate(
            "Problem", "An action of the type '{name}' is not possible here."
        ),
        Cause.UNKNOWN_ID: QCoreApplication.translate(
            "Problem", "'{name}' names nothing in this game."
        ),
        Cause.WRONG_PRICE: QCoreApplication.translate(
            "Problem", "The price is {price} M, but {recorded} M is recorded."
        ),
        Cause.HALF_A_PURCHASE: QCoreApplication.translate(
            "Problem",
            "Only one share of {company} is bought, but the first purchase is two (rule 5.8).",
        ),
        Cause.ILLEGAL_MOVE: QCoreApplication.translate(
            "Problem", "This move cannot be carried out (rule {rule}). {refusal}"
        ),
        Cause.BAD_HOUSE_RULE: QCoreApplication.translate("Problem", "House rules: {reason}"),
        Cause.BAD_TOML: QCoreApplication.translate(
            "Problem", "Line {line} is not TOML. A house rule reads like: mhe_fixed_price = 150"
        ),
        Cause.RULES_NOT_UNICODE: QCoreApplication.translate(
            "Problem", "Line {line} is unreadable, since the file is not Unicode. Save it as UTF-8."
        ),
        Cause.RULES_TOO_LARGE: QCoreApplication.translate(
            "Problem", "The file holds more than {kilobytes} KB, too much for house rules."
        ),
        Cause.RULES_TOO_DEEP: QCoreApplication.translate(
            "Problem", "The file is nested more than {depth} levels deep, which no house rule is."
        ),
        Cause.TRUNCATED: QCoreApplication.translate(
            "Problem", "The file is truncated: its end is missing."
        ),
        Cause.CUT_AT_HASH: QCoreApplication.translate(
            "Problem",
            "Download on 18xx.games stops at a # in a chat line or description. The Copy button "
            "there gives the whole game.",
        ),
        Cause.BAD_ZIP: QCoreApplication.translate("Problem", "The compressed file is damaged."),
        Cause.BAD_JSON: QCoreApplication.translate(
            "Problem", "The file is not valid JSON at line {line}, column {column}."
        ),
        Cause.NOT_UNICODE: QCoreApplication.translate(
            "Problem",
            "The file is not Unicode, so some letters are unreadable. Save it as UTF-8 in an "
            "editor.",
        ),
        Cause.NAMES_NOT_UNICODE: QCoreApplication.translate(
            "Problem",
            "The file is not Unicode, so these names have unreadable letters: {names}. Save it as"
            " UTF-8 in an editor.",
        ),
        Cause.WAIVED: QCoreApplication.translate(
            "Problem", "This move breaks rule {rule}, but stands as recorded. {refusal}"
        ),
        Cause.BID_WITHDRAWN: QCoreApplication.translate(
            "Problem",
            "The bid on {company} was taken back, as recorded. Here it would have won (rule 4.2).",
        ),
        Cause.PURCHASE_UNFINISHED: QCoreApplication.translate(
            "Problem",
            "The first of two shares of {company} (rule 5.8) is left out, as the file ends there.",
        ),
        Cause.POSITION_DIFFERS: QCoreApplication.translate(
            "Problem",
            "From here on, cash, shares, prices or tiles differ from the game as it was saved.",
        ),
    }
