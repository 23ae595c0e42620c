"""Why a house rule is refused, in words."""

from collections.abc import Mapping

from PySide6.QtCore import QCoreApplication

from ..engine.house_rules.faults import Fault

translate = QCoreApplication.translate


def describe_fault(fault: Fault, facts: Mapping[str, int | str]) -> str:
    """`facts` are those of the fault, with the `key`."""
    sentences = [_subject(facts), _reasons()[fault]]
    if "nearest" in facts and "value" in facts:
        sentences.append(translate("HouseRuleFault", "The nearest right value is {nearest}."))
    return " ".join(sentences).format(**facts)


def _subject(facts: Mapping[str, int | str]) -> str:
    if "other" in facts:
        return translate(
            "HouseRuleFault", "'{key}' cannot be {value} while '{other}' is {other_value}."
        )
    if "value" in facts:
        return translate("HouseRuleFault", "'{key}' cannot be {value}.")
    return translate("HouseRuleFault", "'{key}' cannot be set like this.")


def _reasons() -> dict[Fault, str]:
    return {
        Fault.UNKNOWN_KEY: translate(
            "HouseRuleFault", "There is no such key. The nearest right one is '{nearest}'."
        ),
        Fault.KEY_UNDER_A_HEADING: translate(
            "HouseRuleFault", "Put '{nearest}' above the first [heading] of the file."
        ),
        Fault.GIVEN_TWICE: translate("HouseRuleFault", "It is given twice. Remove one of them."),
        Fault.NOT_A_WHOLE_NUMBER: translate(
            "HouseRuleFault", "It takes a whole number, in digits only."
        ),
        Fault.NOT_TRUE_OR_FALSE: translate("HouseRuleFault", "It takes true or false."),
        Fault.WRONG_LENGTH_OF_LIST: translate(
            "HouseRuleFault", "Its list must have {count} numbers."
        ),
        Fault.BELOW_THE_LEAST: translate("HouseRuleFault", "That is too low."),
        Fault.ABOVE_THE_MOST: translate("HouseRuleFault", "That is too high."),
        Fault.EVERY_SIZE_NEEDS_A_CARD: translate(
            "HouseRuleFault", "Each size needs a card to start its phase (rule 10.1)."
        ),
        Fault.BUYING_WOULD_NEVER_END: translate(
            "HouseRuleFault", "The bank has any number of these, so buying would hardly end."
        ),
        Fault.HOMES_NEED_MARKERS: translate(
            "HouseRuleFault", "A railway needs a marker for each of its homes (rule 5.6)."
        ),
        Fault.CONCESSION_ROUTE_NEEDS_THE_TILE: translate(
            "HouseRuleFault", "A concession route cannot be built without this tile (rule 7.4)."
        ),
        Fault.CONCESSION_ROUTE_NEEDS_ANY_NUMBER: translate(
            "HouseRuleFault",
            "A concession route needs this tile, so it must never run out (rule 7.4).",
        ),
        Fault.NO_STARTING_SPACE_OF_THE_MARKET: translate(
            "HouseRuleFault", "It must be a space of the market below the top one (rule 5.9)."
        ),
        Fault.CONCESSION_ROUTE_COSTS_MORE_THAN_THE_CAPITAL: translate(
            "HouseRuleFault",
            "The concession route of {company} would cost {cost} M, but at the lowest starting "
            "price a railway has only {capital} M (rule 7.4).",
        ),
        Fault.CONTRADICTS_THE_OTHER: translate("HouseRuleFault", "Both set the same figure."),
        Fault.MUST_RISE: translate("HouseRuleFault", "Each price must be above the one before."),
        Fault.MUST_NOT_FALL: translate(
            "HouseRuleFault", "A company that grows keeps all that it has (rule 6.6)."
        ),
        Fault.CASH_BUYS_NO_ITEM: translate(
            "HouseRuleFault",
            "The starting cash must pay for the cheapest item of the start auction (rule 3.2).",
        ),
        Fault.FACE_VALUE_BELOW_THE_MARKET: translate(
            "HouseRuleFault", "No face value may be below the market's lowest space (rule 5.7)."
        ),
        Fault.NO_MULTIPLE_OF_THE_BID_STEP: translate(
            "HouseRuleFault", "A concession's price must be a multiple of the bid step (rule 4.2)."
        ),
    }
