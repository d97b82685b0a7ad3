"""A second account of the rules, in cents and card names, sharing nothing with the firmware.

It plays with `choose(prompt, options)` and `draw()`, and notes the keys that a player would press.
"""


def points(card):
    return 11 if card[0] == "A" else 10 if card[0] in "TJQK" else int(card[0])


def totals(cards):
    """The best total, and whether it is soft."""
    total, aces = sum(map(points, cards)), sum(card[0] == "A" for card in cards)
    while total > 21 and aces:
        total, aces = total - 10, aces - 1
    return total, aces > 0


def natural(cards):
    return len(cards) == 2 and totals(cards)[0] == 21


class Model:
    def __init__(self, vegas, rules, players, rng):
        self.vegas, self.rules, self.rng = vegas, rules, rng
        self.bankrolls = [100_000] * players
        self.bought = [0] * players
        self.keys = ["1" if vegas else "2", str(players)]
        self.dealt = []
        self.full = [r + s for r in "A23456789TJQK" for s in "SHDC"] * (
            1 if vegas else rules["decks"]
        )
        self.shoe = list(self.full)
        self.favourites = rng.choice(("", "A", "8", "A2", "ATK", "234", "A6"))
        self.over = False

    def draw(self):
        if not self.shoe:
            if len(self.on_table) == len(self.full):
                self.on_table = []
            self.shoe = list(self.full)
            for card in self.on_table:
                self.shoe.remove(card)
        liked = [card for card in self.shoe if card[0] in self.favourites]
        card = self.rng.choice(liked if liked and self.rng.random() < 0.6 else self.shoe)
        self.shoe.remove(card)
        self.dealt.append(card)
        self.on_table.append(card)
        return card

    def choose(self, *open_keys, closed=()):
        if closed and self.rng.random() < 0.3:
            self.keys.append(self.rng.choice(closed))
        self.keys.append(self.rng.choice(open_keys))
        return self.keys[-1]

    def type(self, dollars):
        self.keys += [*str(dollars), "ENTER"]

    def play_round(self):
        bets = [self.bet(player) for player in range(len(self.bankrolls))]
        dealt = len(self.full) - len(self.shoe)
        if self.vegas or 100 * dealt > self.rules["penetration"] * len(self.full):
            self.shoe = list(self.full)
        self.on_table = []
        self.others = [[self.draw()] for _ in range(0 if self.vegas else self.rules["others"])]
        self.hands = [[{"cards": [self.draw()], "stake": bet, "end": ""}] for bet in bets]
        self.dealer = [self.draw()]
        for cards in self.others:
            cards.append(self.draw())
        for hands in self.hands:
            hands[0]["cards"].append(self.draw())
        hole = [self.draw()] if self.vegas or self.rules["hole_card"] else []
        self.insured = [0] * len(bets)
        if self.dealer[0][0] == "A":
            for player, bet in enumerate(bets):
                self.insure(player, bet)
        if self.vegas or not natural(self.dealer + hole):
            for cards in self.others:
                while not self.other_stands(*totals(cards)):
                    cards.append(self.draw())
            for player in range(len(bets)):
                (self.vegas_turn if self.vegas else self.casino_turn)(player)
        self.dealer += hole or [self.draw()]
        self.dealer_turn()
        self.marks = [self.settle(player) for player in range(len(bets))]
        self.over = max(self.bankrolls) >= 10**8 or (self.vegas and min(self.bankrolls) < 100)

    def bet(self, player):
        low, high = (1, 999_999) if self.vegas else self.rules["limits"]
        if self.bankrolls[player] < 100 * low:
            self.keys.append("YES")
            self.bankrolls[player] += 100_000
            self.bought[player] += 100_000
        high = min(high, self.bankrolls[player] // 100)
        if self.rng.random() < 0.2:
            self.type(self.rng.choice((low - 1, high + 1)))
        dollars = self.rng.choice((low, high, self.rng.randint(low, high)))
        self.type(dollars)
        return 100 * dollars

    def free(self, player):
        staked = sum(hand["stake"] for hand in self.hands[player])
        return self.bankrolls[player] - staked - self.insured[player]

    def insure(self, player, bet):
        hand = self.hands[player][0]
        most = bet // 2 if self.vegas else min(bet // 2, self.free(player))
        if not self.vegas and natural(hand["cards"]) and self.rules["blackjack_pays"] == "3:2":
            hand["end"] = "even" if self.choose("YES", "NO", closed=["1"]) == "YES" else ""
        elif not self.vegas and most >= 100 and self.rng.random() < 0.4:
            self.type(most // 100 + 1)
            self.insured[player] = 100 * self.rng.randint(1, most // 100)
            self.type(self.insured[player] // 100)
        elif most and self.choose("YES", "NO") == "YES":
            self.insured[player] = most

    def other_stands(self, total, soft):
        weak_dealer = self.dealer[0][0] in "23456"
        return total >= 18 if soft else total >= 17 or (total >= 12 and weak_dealer)

    def vegas_turn(self, player):
        hand = self.hands[player][0]
        cards = hand["cards"]
        if natural(cards):
            return
        if self.rules["double_offer"] and self.choose("YES", "NO", "NO") == "YES":
            hand["stake"] *= 2
            cards.append(self.draw())
            return
        while len(cards) < 5 and totals(cards)[0] <= 21 and totals(cards) != (21, False):
            if self.choose("YES", "YES", "NO", closed=["1", "2", "3", "ENTER"]) == "NO":
                return
            cards.append(self.draw())

    def casino_turn(self, player):
        hands = self.hands[player]
        for index, hand in enumerate(hands):  # grows with each split
            cards = hand["cards"]
            while True:
                if len(cards) == 1:
                    cards.append(self.draw())
                split, first = len(hands) > 1, len(cards) == 2
                funded = self.free(player) >= hand["stake"]
                room = len(hands) < self.rules["max_hands"]
                pair = first and funded and room and points(cards[0]) == points(cards[1])
                split_ace = split and cards[0][0] == "A"
                pair = pair and (not split_ace or self.rules["resplit_aces"])
                if split_ace and not self.rules["hit_split_aces"]:
                    key = "2" if pair and self.choose("YES", "NO") == "YES" else "NO"
                elif totals(cards)[0] >= 21:
                    key = "NO"
                else:
                    barred = {"off": True, "not_ace": self.dealer[0][0] == "A", "any": False}
                    fit = {"9_11": (9, 10, 11), "10_11": (10, 11)}.get(self.rules["double_on"])
                    doubles = not fit or sum(map(points, cards)) in fit
                    doubles = doubles and (not split or self.rules["double_after_split"])
                    options = {
                        "1": first and funded and doubles,
                        "2": pair,
                        "3": first and not split and not barred[self.rules["surrender"]],
                    }
                    offered = [key for key in options if options[key]] + ["2"] * 6 * pair
                    closed = [key for key in options if not options[key]] + ["0", "4", "CLEAR"]
                    key = self.choose("YES", "YES", "NO", *offered, closed=closed)
                if key == "2":
                    hands.insert(index + 1, {**hand, "cards": [cards.pop()]})
                if key in ("YES", "1"):
                    cards.append(self.draw())
                hand["stake"] *= 2 if key == "1" else 1
                hand["end"] = "surrender" if key == "3" else hand["end"]
                if key in ("NO", "1", "3"):
                    break

    def kind(self, hand, hands):
        if totals(hand["cards"])[0] > 21:
            return "bust"
        if self.vegas and len(hand["cards"]) == 5:
            return "five"
        return hand["end"] or (
            "blackjack" if len(hands) == 1 and natural(hand["cards"]) else "live"
        )

    def dealer_turn(self):
        live = any(self.kind(hand, hands) == "live" for hands in self.hands for hand in hands)
        live = live or any(totals(cards)[0] <= 21 and not natural(cards) for cards in self.others)
        hits_soft = not self.vegas and self.rules["hit_soft_17"]
        while live and (
            totals(self.dealer)[0] < 17 or (hits_soft and totals(self.dealer) == (17, True))
        ):
            self.dealer.append(self.draw())

    def settle(self, player):
        hands, marks = self.hands[player], ""
        self.bankrolls[player] += self.insured[player] * (2 if natural(self.dealer) else -1)
        theirs = 22 if natural(self.dealer) else totals(self.dealer)[0]
        theirs = 0 if totals(self.dealer)[0] > 21 else theirs
        for hand in hands:
            kind = self.kind(hand, hands)
            mine = 22 if kind == "blackjack" else totals(hand["cards"])[0]
            pays = 200 if self.vegas else {"3:2": 150, "6:5": 120}[self.rules["blackjack_pays"]]
            win = 100 if kind == "live" else pays
            fixed = {
                "bust": ("B", -100),
                "surrender": ("S", -50),
                "even": ("W", 100),
                "five": ("W", 200),
            }
            compared = ("W", win) if mine > theirs else ("T", 0) if mine == theirs else ("L", -100)
            mark, percent = fixed.get(kind, compared)
            marks += mark
            self.bankrolls[player] += hand["stake"] * percent // 5000 * 50
        return marks
