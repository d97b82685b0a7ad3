"""Casino's rules in four lines, like the sign on a real table. HELP has them in full."""

from ...blackjack.rules import Rules


def remarks(rules: Rules) -> "list[tuple[str, str]]":
    """What is unusually harsh or kind, the weightiest first: a sign's words, and the reason."""
    found = (
        (
            rules.blackjack_pays == "6:5",
            "Beware: it pays only 6:5",
            "Paying 6:5 takes a fifth off every blackjack. Look for a table that pays 3:2.",
        ),
        (
            rules.surrender != "off" and not rules.peeks,
            "No hole card, early surrender",
            "Early surrender lets you give up before a dealer blackjack shows. Few real tables"
            " are so kind.",
        ),
        (
            rules.double_on != "any",
            "Beware: few doubles",
            "Only some totals may be doubled here. Most tables let you double any two cards.",
        ),
        (
            not rules.double_after_split,
            "No double after a split",
            "You may not double after a split here. Most tables allow it, which makes more pairs"
            " worth splitting.",
        ),
    )
    return [(words, reason) for holds, words, reason in found if holds]


def placard(rules: Rules) -> "tuple[str, ...]":
    decks = "%d deck%s" % (rules.decks, "s" * (rules.decks > 1))
    pays = decks + ", blackjack pays " + rules.blackjack_pays
    dealer = "Dealer hits soft 17" if rules.hit_soft_17 else "Dealer stands on 17"
    doubles = "Double %s, split to %d" % (rules.double_on.replace("_", "-"), rules.max_hands)
    unusual = remarks(rules)
    usual = ("Hole card, " if rules.hole_card else "No hole card, ") + (
        "no surrender" if rules.surrender == "off" else "late surrender"
    )
    return pays, dealer, doubles, unusual[0][0] if unusual else usual
