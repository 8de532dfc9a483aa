"""Monsters, the two spell-casters and Bowser."""

from app.rules.knight.knight import MAX_LEVEL, Curse, Knight

DAMAGE_PER_LEVEL = {"MadBear": 10, "Bandit": 15, "LordLupin": 45, "Elf": 75, "Troll": 95}
CURSES: dict[str, Curse] = {"Shaman": "tiny", "Siren Vajsh": "a frog"}
LANCELOT_BEATS_BOWSER_AT = 8


def opponent_level(position: int) -> int:
    return position if position <= 6 else max(position % 10, 5)


def fight(knight: Knight, opponent: str, position: int) -> None:
    if knight.curse and opponent in CURSES:
        knight.tell(f"{opponent} passes him by: he is already {knight.curse}.")
        return
    level = opponent_level(position)
    foe = f"{opponent} of level {level}"
    if knight.hero or knight.level > level:
        winner = f"{knight.hero}, whatever the levels," if knight.hero else f"Level {knight.level}"
        knight.tell(f"{winner} beats {foe}.")
        knight.gain_levels(2 if opponent in CURSES else 1)
    elif knight.level == level:
        knight.tell(f"{foe} draws with level {knight.level}: nothing changes.")
    elif opponent in CURSES:
        knight.tell(f"{foe} beats level {knight.level} and casts a curse.")
        knight.suffer(CURSES[opponent], position)
    else:
        rate = DAMAGE_PER_LEVEL[opponent]
        knight.tell(f"{foe} beats level {knight.level}: {level * rate} damage ({level} × {rate}).")
        knight.set_hp(knight.hp - level * rate)
        knight.check_death()


def face_bowser(knight: Knight) -> None:
    needed = {"Arthur": 1, "Lancelot": LANCELOT_BEATS_BOWSER_AT, None: MAX_LEVEL}[knight.hero]
    odds = f"{knight.hero or 'An ordinary knight'} needs level {needed} and has level {knight.level}"
    if knight.level >= needed:
        knight.level = MAX_LEVEL
        knight.tell(f"{odds}: he beats Bowser and rides on at level {MAX_LEVEL}.")
    else:
        knight.rescued = False
        knight.tell(f"{odds}: Bowser wins, and no PhoenixDown can help.")
