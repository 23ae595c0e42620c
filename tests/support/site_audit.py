"""Checks the ids in a file of 18xx.games, which our import is lenient about.

It shares no code with the export, and the recorded games show that it is not too strict.
"""

from collections import Counter, defaultdict

from harz_desktop.engine import events
from harz_desktop.engine.equipment import Diesel, Machine, Switcher, Train
from harz_desktop.records.site.actions import effective, read_actions
from harz_desktop.records.site.importing import import_game


def flattened(fields):
    """The effective actions with their `auto_actions`, without chat and standing orders."""
    standing = {action.id for action in effective(read_actions(fields["actions"])[0])}
    return [
        {name: value for name, value in each.items() if name != "auto_actions"}
        for action in fields["actions"]
        if action["id"] in standing
        for each in (action, *action.get("auto_actions", ()))
        if each["type"] != "message" and not each["type"].startswith("program_")
    ]


def audit(fields):
    """Returns the imported game."""
    actions = [action | {"id": id} for id, action in enumerate(flattened(fields), start=1)]
    opened = import_game(fields | {"actions": actions})
    happened = defaultdict(list)
    for node, its_events in opened.record.entries(opened.record.current):
        happened[opened.record.number_of(node.id)] += its_events
    seats = {player["id"]: seat for seat, player in enumerate(fields["players"])}
    shares, pieces, tiles = _Shares(), _Pieces(), _Tiles()
    for action in actions:
        before, after = opened.before(action["id"]), opened.before(action["id"] + 1)
        shares.check(action, seats.get(action["entity"]), before, after or opened.game)
        pieces.check(action, before, happened[action["id"]])
        tiles.check(action, before)
    return opened


class _Shares:
    def __init__(self):
        self.places = defaultdict(lambda: defaultdict(list))
        self.places["MHE"]["pool"] = list(range(10))

    def check(self, action, seat, before, after):
        if action["type"] in ("buy_shares", "sell_shares"):
            name = action["shares"][0].split("_")[0]
            places, company = self.places[name], before.state.companies[name]
            numbers = [int(each.split("_")[1]) for each in action["shares"]]
            assert action["percent"] * company.share_count == 100 * len(numbers), action
            if action["type"] == "sell_shares":
                self.move(places, numbers, seat, "pool")
                assert company.president != seat or 0 not in numbers or not places[seat], action
                assert ("share_price" in action) != company.operated, action
            else:
                source = "pool" if numbers[0] in places["pool"] else "treasury"
                self.move(places, numbers, source, seat)
        for name, company in after.state.companies.items():
            if company is not before.state.companies.get(name):
                self.catch_up(self.places[name], company)

    @staticmethod
    def move(places, numbers, source, target):
        for number in list(numbers):
            assert number in places[source], (number, source, dict(places))
            places[source].remove(number)
            places[target].append(number)

    def catch_up(self, places, company):
        issued = sum(map(len, places.values()))
        places["treasury"] += range(issued, company.share_count)
        if not issued:
            self.move(places, [0], "treasury", company.president)
            if company.share_count == 2:
                partners = [
                    seat for seat, n in enumerate(company.holdings) if n > len(places[seat])
                ]
                self.move(places, [1], "treasury", partners[0])
        if not company.treasury_shares:
            self.move(places, places["treasury"], "treasury", "pool")
        for seat in range(len(company.holdings)) if company.receivership else ():
            self.move(places, places[seat], seat, "pool")
        if company.president is not None and 0 not in places[company.president]:
            place = next(place for place, numbers in places.items() if 0 in numbers)
            self.move(places, places[company.president][:1], company.president, place)
            self.move(places, [0], place, company.president)
        assert [len(places[seat]) for seat in range(len(company.holdings))] == [*company.holdings]
        assert len(places["pool"]) == company.pool_shares


class _Pieces:
    def __init__(self):
        self.sold = Counter({"1T": 1})
        self.next_route = {1: 2, 2: 10, 3: 7, 4: 3, 5: 99}
        self.free_diesel_routes = sorted(f"D-{number}" for number in range(7, 47))
        self.owners, self.routes, self.scrapped = {}, {}, set()

    def next_id(self, kind):
        return f"{kind}-{self.sold['S' if kind.endswith('S') else kind]}"

    def check(self, action, before, happened):
        kind, piece = action["type"], action.get("train")
        if "variant" in action:
            assert piece == self.next_id(action["variant"].replace("M", "T")), action
        elif kind in ("buy_train", "scrap_train"):
            assert piece in self.owners, action
            assert piece not in self.scrapped, action
            self.owners[piece] = action["entity"]
            if kind == "scrap_train":
                self.scrapped.add(piece)
        elif kind == "run_routes":
            self.check_run(action)
        for event in happened:
            if isinstance(event, events.EquipmentBought) and event.seller is None:
                self.leave_bank(event, event.operator in before.components.railways)

    def check_run(self, action):
        used = [route["train"] for route in action["routes"]]
        assert len(set(used)) == len(used), action
        own = [id for id, owner in self.owners.items() if owner == action["entity"]]
        own = [id for id in own if id not in self.scrapped]
        for name in used:
            if not any(name in self.routes.get(id, ()) for id in own):
                (diesel,) = [id for id in own if id.startswith("D")]
                self.routes[diesel].append(self.draw())
                assert self.routes[diesel][-1] == name, action

    def draw(self):
        drawn, *free = self.free_diesel_routes
        if len(free) < 20:
            top = max(int(name[2:]) for name in free)
            free += [f"D-{top + 1 + number}" for number in range(40 - len(free))]
        self.free_diesel_routes = sorted(free)
        return drawn

    def leave_bank(self, event, by_railway):
        piece = event.piece
        letter = "S" if isinstance(piece, Switcher) else "T"
        kind = "D" if isinstance(piece, Diesel) else f"{piece.size}{letter}"
        id = self.next_id(kind)
        self.sold["S" if letter == "S" else kind] += 1
        if not isinstance(piece, Machine):
            self.owners[id] = event.operator
        if isinstance(piece, Diesel):
            self.routes[id] = [self.draw()]
        elif isinstance(piece, Train) and by_railway:
            first = self.next_route[piece.size]
            self.routes[id] = [f"{kind}-{first + number}" for number in range(piece.size)]
            self.next_route[piece.size] += piece.size


class _Tiles:
    def __init__(self):
        self.on_map, self.lays = {}, Counter()

    def check(self, action, before):
        if action["type"] == "lay_tile":
            design, copy = action["tile"].split("-")
            count = before.components.tiles[design].count
            assert int(copy) < (self.lays[design] + 1 if count is None else count), action
            assert action["tile"] not in self.on_map.values(), action
            self.on_map[action["hex"]] = action["tile"]
            self.lays[design] += 1
        elif action["type"] == "place_token":
            tile, _, stop = action["city"].rpartition("-")
            hexes = {self.on_map.get(id, f"{id}-0"): id for id in before.components.hexes}
            place = hexes[tile], int(stop)
            assert action["slot"] < before.track.faces[place[0]].stops[place[1]].circles, action
            markers = [marker for marker in before.state.markers if marker.stop == place]
            assert not any(m.active and m.circle == action["slot"] for m in markers), action
