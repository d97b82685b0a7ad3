"""Saves to start from. A table's cards follow from its save, so a game can be played again."""

import hashlib
import tempfile
from pathlib import Path

from pocket21.blackjack.generator import Generator
from pocket21.blackjack.question import ACCEPT, HIT, SPLIT
from pocket21.blackjack.rules import CASINO, Rules
from pocket21.blackjack.seat import Seat
from pocket21.blackjack.shoe import Shoe
from pocket21.blackjack.table import Table, new_table
from pocket21.saving.saves import Saves
from pocket21.saving.store import FOLDER

from ...board.backups.folders import LocalFiles

# The lowest cards with which eight decks are still dealt: all aces, twos and threes, eight fours.
LOW_SHOE = bytes([8] * 12 + [2] * 4 + [0] * 36)
DEALS_TRIED = 1500


def fresh_table(game: int, players: int, **rules: int) -> Table:
    return new_table(Rules(game, rules), players, _key(f"{game} {players}"))


def longest_round() -> Table:
    """Two players split and hit all they can, up to the last question of the round."""
    lengths = {deal: len(_greedy(deal).answers) for deal in range(DEALS_TRIED)}
    deal = max(lengths, key=lengths.__getitem__)
    return _greedy(deal, lengths[deal] - 1)


def files_of(*tables: Table) -> dict[str, bytes]:
    """The board's files with these tables kept. The last is the one that ENTER continues."""
    with tempfile.TemporaryDirectory() as root:
        saves = Saves(Path(root, FOLDER).as_posix())
        for table in tables:
            for _ in range(2):  # as on a handheld in use, both files of each record exist
                saves.of(table.rules.game).save_table(table)
                saves.of(table.rules.game).save_stats()
                saves.save_progress()
                saves.save_settings()
            saves.set("last_game", table.rules.game)
        return LocalFiles(Path(root)).read_all(FOLDER)


def _greedy(deal: int, most_answers: int = 1000) -> Table:
    shoe = Shoe(8, Generator(_key(str(deal))))
    shoe.hold(LOW_SHOE)
    table = Table(Rules(CASINO, {"decks": 8}), [Seat(bet=20), Seat(bet=20)], shoe, True)
    while table.question and not table.between_rounds() and len(table.answers) < most_answers:
        table.answer(next(each for each in (SPLIT, HIT, ACCEPT) if each in table.question.choices))
    return table


def _key(text: str) -> bytes:
    return hashlib.sha256(text.encode()).digest()
