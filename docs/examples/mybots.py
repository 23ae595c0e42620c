from harz_desktop.engine import Pass, SwapSwitchers

ROUNDS_AHEAD = 6
REVENUE_PER_TRAIN_SIZE = 130


def prospects(game, seat):
    """The player's worth, and what their mines and shares will earn at the present rate."""
    player, mines = game.players[seat], game.mines
    income = sum(mines[number].earnings - mines[number].maintenance for number in player.mines)
    for company in game.companies.values():
        if company.holdings[seat]:
            profit = company.earnings - company.maintenance
            if company.kind == "railway":
                profit += REVENUE_PER_TRAIN_SIZE * sum(company.trains)
            income += profit * company.holdings[seat] / company.share_count
    return player.worth + ROUNDS_AHEAD * income


def greedy(game, seed):
    """Tries each choice on a copy, and takes the one with the best prospects."""
    decision = game.decision

    def value(move):
        after = game.copy()
        after.play(move)
        # A swap, or an offer that is refused, could be repeated for ever.
        if isinstance(move, SwapSwitchers) or (after.decision and after.decision.proposal):
            return float("-inf")
        return prospects(after, decision.player)

    return max([Pass()] * decision.may_pass + list(decision.choices), key=value)
