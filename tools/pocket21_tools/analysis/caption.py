"""A table's rules in one line. Each rule's words come from its Setting, so none is left out."""

from pocket21.blackjack.rules import BESIDE_PLAY, RULES, Rules, rules_of
from pocket21.blackjack.setting import Setting

# The rules that bear on the odds of a round. A new rule is taken to be one of them.
RULES_OF_PLAY = [rule for rule in RULES if rule.name not in BESIDE_PLAY]

# A rule is named by its label and its value, unless one of these reads better.
_FORMS = {
    "decks": "{} decks",
    "surrender": "{} surrender",
    "double_offer": "double offered in {} of turns",
}
_PLAINER = {
    "1 decks": "1 deck",
    "no dealer hits soft 17": "dealer stands on soft 17",
    "early 2-10 surrender": "early surrender except to an ace",
    "late 2-10 surrender": "late surrender except to an ace",
    "double on any": "double on any two cards",
    "no resplit aces": "aces split once",
    "no hit split aces": "split aces get one card",
}


def describe(rules: Rules) -> str:
    settings = rules.settings | {"resplit_aces": resplits_aces(rules)}
    phrases = [_phrase(rule, settings) for rule in rules_of(rules.game) if rule in RULES_OF_PLAY]
    fixed = ["1 deck", "blackjack and five cards pay 2:1"] if rules.vegas else []
    return ", ".join(fixed + [_PLAINER.get(phrase, phrase) for phrase in phrases])


def resplits_aces(rules: Rules) -> bool:
    return rules.resplit_aces and rules.max_hands > 2


def _phrase(rule: Setting, settings: dict[str, object]) -> str:
    label, value = rule.label.lower(), rule.spell_in(settings).lower()
    if value in ("on", "off"):
        return label if value == "on" else f"no {label}"
    return _FORMS[rule.name].format(value) if rule.name in _FORMS else f"{label} {value}"
