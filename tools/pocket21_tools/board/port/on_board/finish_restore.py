# Runs on the board after files.py, sent by backups/swap.py. Each step can be cut and redone.
# mypy: ignore-errors
# ruff: noqa: F821
import json


def finish_restore(incoming: str) -> None:
    settle()
    with open(incoming + "/plan.json", "rb") as file:
        plan = json.loads(file.read())
    saves, aside = plan["saves"], plan["aside"]
    # Under its own name the folder is never half changed, whoever looks.
    if kind_of(saves) and not kind_of(aside):
        move(saves, aside)
    for source, target in plan["steps"]:
        if target is None:
            remove(source, False)
        elif kind_of(source):
            move(source, target)
    if kind_of(aside):
        remove(saves, False)  # only if Ctrl-C ended this, and the game was started by hand
        move(aside, saves)
    if kind_of(incoming + "/boot.py"):
        move(incoming + "/boot.py", "boot.py")
    else:
        remove("boot.py", False)
    remove(incoming, False)
