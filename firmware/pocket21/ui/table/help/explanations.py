"""What HELP says about the table's rarer questions."""

AT_PROMPT = {
    "insurance": ("INSURANCE", "A side bet, of up to half your bet, that the dealer has blackjack."
                  " It pays 2 to 1, and is lost otherwise."),
    "even_money": ("EVEN MONEY", "With blackjack against an ace, you may take a sure 1 to 1."
                   " Declining wins 3 to 2, but only ties a dealer blackjack."),
    "cash_desk": ("CASH DESK", "Under the table minimum, you are asked to buy chips or end the"
                  " game. Chips bought do not count as won."),
}  # fmt: skip
