"""Refusals in words."""

from PySide6.QtCore import QT_TRANSLATE_NOOP

from ..engine.refusals import Reason, Refusal
from .edit_refusals import EDIT_SENTENCES
from .names import Names
from .terms import translate

_SENTENCES = EDIT_SENTENCES | {
    Reason.GAME_OVER: QT_TRANSLATE_NOOP("Refusal", "The game is over."),
    Reason.NOT_NOW: QT_TRANSLATE_NOOP(
        "Refusal", "That cannot be done now: the next thing is to {step}."
    ),
    Reason.PLAYERS_TURN: QT_TRANSLATE_NOOP("Refusal", "It is for {player} to {step}."),
    Reason.OPERATORS_TURN: QT_TRANSLATE_NOOP("Refusal", "It is for {operator} to {step}."),
    Reason.UNKNOWN: QT_TRANSLATE_NOOP("Refusal", "This game has no such thing as “{name}”."),
    Reason.CANNOT_PASS: QT_TRANSLATE_NOOP(
        "Refusal", "This step cannot be passed: you have to {step}."
    ),
    Reason.PLAYER_CASH: QT_TRANSLATE_NOOP(
        "Refusal", "That costs {price}, and {player} has {cash}."
    ),
    Reason.TREASURY_CASH: QT_TRANSLATE_NOOP(
        "Refusal", "That costs {price}, and {operator} has {cash}."
    ),
    Reason.PRICE_OUT_OF_RANGE: QT_TRANSLATE_NOOP(
        "Refusal", "The price must be from {low} to {high}."
    ),
    Reason.BID_TOO_LOW: QT_TRANSLATE_NOOP("Refusal", "The bid must be at least {low}."),
    Reason.BID_STEP: QT_TRANSLATE_NOOP("Refusal", "A bid must be a multiple of {amount}."),
    Reason.BID_LEAVES_TOO_LITTLE: QT_TRANSLATE_NOOP(
        "Refusal", "A premium bid must leave {amount} for the cheapest item."
    ),
    Reason.MUST_BUY_ITEM: QT_TRANSLATE_NOOP("Refusal", "The first player must buy one item."),
    Reason.NOT_ON_OFFER: QT_TRANSLATE_NOOP("Refusal", "{operator} is not on offer."),
    Reason.OTHER_AUCTION: QT_TRANSLATE_NOOP(
        "Refusal", "The auction for {company} has to end first."
    ),
    Reason.NOT_FOUNDED: QT_TRANSLATE_NOOP("Refusal", "{company} has not been founded."),
    Reason.ALREADY_FOUNDED: QT_TRANSLATE_NOOP("Refusal", "{company} exists already."),
    Reason.NO_SALES_IN_TURN_ONE: QT_TRANSLATE_NOOP("Refusal", "Shares cannot be sold in turn 1."),
    Reason.TOO_FEW_SHARES: QT_TRANSLATE_NOOP(
        "Refusal", "The player's shares of {company} number only {count}."
    ),
    Reason.NO_SUCCESSOR: QT_TRANSLATE_NOOP(
        "Refusal", "The president must keep 20% of {company}, since nobody else holds 20%."
    ),
    Reason.PRESIDENT_BOUND: QT_TRANSLATE_NOOP(
        "Refusal", "The president must keep 20% of {company} while its concession is pending."
    ),
    Reason.ONLY_FURTHER_SHARE: QT_TRANSLATE_NOOP(
        "Refusal", "After this purchase only a further share of {company} can be bought."
    ),
    Reason.SOLD_THIS_ROUND: QT_TRANSLATE_NOOP(
        "Refusal", "A player who has sold {company} in this round cannot buy it."
    ),
    Reason.TREASURY_EMPTY: QT_TRANSLATE_NOOP(
        "Refusal", "The treasury of {company} has no share left."
    ),
    Reason.POOL_EMPTY: QT_TRANSLATE_NOOP("Refusal", "The pool has no share of {company}."),
    Reason.NO_OPTION: QT_TRANSLATE_NOOP(
        "Refusal", "{company} is in receivership: only the holder of its option can buy it."
    ),
    Reason.NO_CONCESSION: QT_TRANSLATE_NOOP("Refusal", "Founding {company} takes its concession."),
    Reason.NO_STARTING_PRICE: QT_TRANSLATE_NOOP("Refusal", "{price} is not a starting price."),
    Reason.FIRST_TURN_FORMING: QT_TRANSLATE_NOOP(
        "Refusal", "In turn 1 only HW can be formed, and only with Mine 12 as the founder's mine."
    ),
    Reason.NOT_OWN_MINE: QT_TRANSLATE_NOOP(
        "Refusal", "{mine} is not one of the founder's independent mines."
    ),
    Reason.NO_SECOND_MINE: QT_TRANSLATE_NOOP("Refusal", "{mine} is not a second independent mine."),
    Reason.VOR_HARZ_ONLY: QT_TRANSLATE_NOOP("Refusal", "{company} takes only Vor-Harz mines."),
    Reason.IN_RECEIVERSHIP: QT_TRANSLATE_NOOP(
        "Refusal", "{company} is in receivership, and does nothing but earn."
    ),
    Reason.ALREADY_CONNECTED: QT_TRANSLATE_NOOP(
        "Refusal", "{mine} is connected, and lays no more track."
    ),
    Reason.FIXED_HEX: QT_TRANSLATE_NOOP("Refusal", "{hex} is grey, and takes no tile."),
    Reason.HEX_LOCKED: QT_TRANSLATE_NOOP("Refusal", "{hex} takes no tile before phase {phase}."),
    Reason.NO_UPGRADE: QT_TRANSLATE_NOOP("Refusal", "No tile fits on top of {hex}."),
    Reason.WRONG_COLOUR: QT_TRANSLATE_NOOP(
        "Refusal", "Tile {tile} is not of the next colour for {hex}."
    ),
    Reason.WRONG_KIND_OF_TILE: QT_TRANSLATE_NOOP(
        "Refusal", "Tile {tile} does not match {hex} in label, frame and stops."
    ),
    Reason.LOSES_TRACK: QT_TRANSLATE_NOOP(
        "Refusal", "Turned this way, tile {tile} does not keep the track on {hex} as it is."
    ),
    Reason.DEAD_END: QT_TRANSLATE_NOOP(
        "Refusal",
        "Turned this way, tile {tile} would lead off the board, over a border or into a blank "
        "side.",
    ),
    Reason.CONCESSION_FIRST: QT_TRANSLATE_NOOP(
        "Refusal", "{company} must build its concession route, and may lay no other tile now."
    ),
    Reason.WRONG_CONCESSION_TILE: QT_TRANSLATE_NOOP(
        "Refusal",
        "{hex} takes the tile that is named or reserved for it, turned to carry the route of "
        "{company}.",
    ),
    Reason.HEX_OUT_OF_REACH: QT_TRANSLATE_NOOP(
        "Refusal", "The track of {operator} does not lead to {hex}."
    ),
    Reason.COLOUR_NOT_IN_PLAY: QT_TRANSLATE_NOOP(
        "Refusal", "The colour of tile {tile} is not in play yet."
    ),
    Reason.NOT_DOUBLE_LAY: QT_TRANSLATE_NOOP(
        "Refusal",
        "A second tile must be yellow, or green with two separate tracks. Tile {tile} is neither.",
    ),
    Reason.TILE_SOLD_OUT: QT_TRANSLATE_NOOP("Refusal", "The supply has no tile {tile} left."),
    Reason.TILE_RESERVED: QT_TRANSLATE_NOOP(
        "Refusal", "The last tile {tile} is reserved for a concession route."
    ),
    Reason.TRACK_OUT_OF_REACH: QT_TRANSLATE_NOOP(
        "Refusal", "{operator} could not reach all the new track on {hex}."
    ),
    Reason.BLOCKS_CONCESSION: QT_TRANSLATE_NOOP(
        "Refusal",
        "No upgrade in the supply would then carry the concession route of {company} through "
        "{hex}.",
    ),
    Reason.TERRAIN_TOO_DEAR: QT_TRANSLATE_NOOP(
        "Refusal", "Building on {hex} costs {price}, and {operator} has {cash}."
    ),
    Reason.NO_MARKER_LEFT: QT_TRANSLATE_NOOP("Refusal", "{company} has no station marker left."),
    Reason.MARKER_ON_HEX: QT_TRANSLATE_NOOP("Refusal", "{company} already has a marker on {hex}."),
    Reason.NO_EMPTY_CIRCLE: QT_TRANSLATE_NOOP("Refusal", "This stop on {hex} has no empty circle."),
    Reason.NO_INACTIVE_MARKER: QT_TRANSLATE_NOOP(
        "Refusal", "{company} has no inactive marker at this stop on {hex}."
    ),
    Reason.CIRCLE_KEPT: QT_TRANSLATE_NOOP(
        "Refusal",
        "This circle on {hex} must stay empty until {company} has built its concession route.",
    ),
    Reason.STOP_OUT_OF_REACH: QT_TRANSLATE_NOOP(
        "Refusal", "The track of {company} does not lead to this stop on {hex}."
    ),
    Reason.NO_ACTIVE_MARKER: QT_TRANSLATE_NOOP(
        "Refusal", "No track leads to this stop on {hex} from an active marker of {company}."
    ),
    Reason.NO_SUCH_TRAIN: QT_TRANSLATE_NOOP(
        "Refusal", "{company} does not own the train that is to run."
    ),
    Reason.NO_TRACK: QT_TRANSLATE_NOOP(
        "Refusal", "The route {route} does not follow track from stop to stop."
    ),
    Reason.STATE_RAILWAY: QT_TRANSLATE_NOOP("Refusal", "The route {route} uses the state railway."),
    Reason.STOP_TWICE: QT_TRANSLATE_NOOP("Refusal", "The route {route} visits a stop twice."),
    Reason.NO_OWN_MARKER: QT_TRANSLATE_NOOP(
        "Refusal", "The route {route} has no stop with the railway's marker."
    ),
    Reason.THROUGH_TOWN: QT_TRANSLATE_NOOP(
        "Refusal", "The route {route} passes through the town of {hex}."
    ),
    Reason.THROUGH_BLOCKED_STOP: QT_TRANSLATE_NOOP(
        "Refusal", "The route {route} passes through the blocked stop on {hex}."
    ),
    Reason.BAD_END: QT_TRANSLATE_NOOP(
        "Refusal",
        "The route {route} cannot end on {hex}: an end needs the railway's marker, or an "
        "unblocked stop with a factory or an open mine.",
    ),
    Reason.BAD_DIESEL_END: QT_TRANSLATE_NOOP(
        "Refusal",
        "The diesel's route {route} cannot end on {hex}: both ends need the railway's marker.",
    ),
    Reason.TWO_STOPS_OF_HEX: QT_TRANSLATE_NOOP(
        "Refusal", "The route {route} visits both stops of a hex."
    ),
    Reason.DIESEL_OUT_OF_REACH: QT_TRANSLATE_NOOP(
        "Refusal",
        "The diesel's route {route} visits {hex}, which cannot be reached from a home or from "
        "the concession route.",
    ),
    Reason.TOO_MANY_ROUTES: QT_TRANSLATE_NOOP("Refusal", "A {piece} cannot run so many routes."),
    Reason.SHARED_TRACK: QT_TRANSLATE_NOOP(
        "Refusal", "The route {route} uses track that another route has."
    ),
    Reason.ROUTES_APART: QT_TRANSLATE_NOOP(
        "Refusal", "The routes of the {piece} do not hang together by unblocked stops."
    ),
    Reason.CONCESSION_NOT_RUN: QT_TRANSLATE_NOOP(
        "Refusal", "A train must run the concession route {route}, whole and no longer."
    ),
    Reason.DIESEL_CONCESSION_NOT_RUN: QT_TRANSLATE_NOOP(
        "Refusal", "The diesel must run the concession route {route}, whole and no longer."
    ),
    Reason.WRONG_REVENUE: QT_TRANSLATE_NOOP(
        "Refusal", "These routes earn {amount}, not {recorded}."
    ),
    Reason.NO_PAYOUT_TO_CHOOSE: QT_TRANSLATE_NOOP("Refusal", "{operator} has no payout to choose."),
    Reason.NOTHING_TO_SWAP: QT_TRANSLATE_NOOP("Refusal", "These mines have no switchers to swap."),
    Reason.NOT_ITS_MINE: QT_TRANSLATE_NOOP("Refusal", "{mine} does not belong to {operator}."),
    Reason.NO_ROOM: QT_TRANSLATE_NOOP("Refusal", "{company} has no room for another mine."),
    Reason.MINE_IN_COMPANY: QT_TRANSLATE_NOOP(
        "Refusal", "{mine} belongs to {company}, and a mine never leaves a company."
    ),
    Reason.SHARES_UNSOLD: QT_TRANSLATE_NOOP(
        "Refusal", "{company} cannot grow while its treasury or the pool holds one of its shares."
    ),
    Reason.FULL_GROWN: QT_TRANSLATE_NOOP("Refusal", "{company} has ten shares already."),
    Reason.PRESIDENT_NEEDS_TWO: QT_TRANSLATE_NOOP(
        "Refusal", "For {company} to grow to ten shares, its president must hold two."
    ),
    Reason.MINES_BUY_FROM_PHASE_TWO: QT_TRANSLATE_NOOP(
        "Refusal", "Independent mines buy no equipment before phase 2."
    ),
    Reason.NOT_ON_SALE: QT_TRANSLATE_NOOP("Refusal", "The bank does not sell a {piece} now."),
    Reason.CANNOT_USE: QT_TRANSLATE_NOOP("Refusal", "{operator} cannot own a {piece}."),
    Reason.NO_SMALLER_MACHINE: QT_TRANSLATE_NOOP(
        "Refusal", "{operator} has no machine smaller than a {piece}."
    ),
    Reason.MACHINE_COUNT: QT_TRANSLATE_NOOP(
        "Refusal", "A {piece} must go to exactly {count} of the mines that have a smaller one."
    ),
    Reason.NAME_A_MINE: QT_TRANSLATE_NOOP("Refusal", "The mine for the switcher must be named."),
    Reason.ONE_DIESEL: QT_TRANSLATE_NOOP("Refusal", "A railway may own only one diesel."),
    Reason.DOES_NOT_HAVE: QT_TRANSLATE_NOOP("Refusal", "{operator} has no {piece} to part with."),
    Reason.OWN_PIECE: QT_TRANSLATE_NOOP("Refusal", "Nobody buys from themselves."),
    Reason.CANNOT_SCRAP: QT_TRANSLATE_NOOP("Refusal", "Only trains and switchers can be scrapped."),
    Reason.MUST_KEEP_TRAIN: QT_TRANSLATE_NOOP(
        "Refusal", "{company} must keep a train of size {size} or more."
    ),
    Reason.FIRST_TRAIN_FIRST: QT_TRANSLATE_NOOP(
        "Refusal",
        "While its concession is pending, {company} may buy only a train of size {size} or more.",
    ),
    Reason.MUST_BUY_TRAIN: QT_TRANSLATE_NOOP(
        "Refusal", "{company} can pay for a train, so it must buy one."
    ),
    Reason.SELLER_CANNOT_PAY: QT_TRANSLATE_NOOP(
        "Refusal", "At this price {operator} could not pay the maintenance of {amount}."
    ),
}


def describe_refusal(names: Names, refusal: Refusal) -> str:
    return names.fill(translate("Refusal", str(_SENTENCES[refusal.reason])), refusal.facts)
