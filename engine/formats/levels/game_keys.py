"""What a level says that only its game understands: its house rules, and the game's own keys."""

from dataclasses import replace

from engine.core.level import Fault, Level
from engine.core.words import tr
from engine.formats.levels import values
from engine.formats.levels.presentation import KEYS, cure_for, picture
from engine.formats.nodes import ListNode, Node, is_blank, pairs_under, squashed
from engine.formats.problems import shown
from engine.formats.reader.document import Document, Entries
from engine.game import Game


def house_rules(document: Document, entries: Entries, game: Game, in_record: bool) -> dict[str, int]:
    known = {squashed(rule.key): rule for rule in game.house_rules}
    pairs = [entries[name] for name in known if name in entries]  # Not indented, but plain enough.
    if "rules" in entries:
        under = pairs_under(entries["rules"][1])
        if under is None:
            message = tr("Give each house rule its own line, with a colon, like 'name: value'.")
            document.report(entries["rules"][1], message)
            document.left_out.append(entries["rules"])
        pairs += under or []
    rules = game.default_rules
    for name, (key, node) in document.entries(sorted(pairs, key=lambda pair: pair[0].line)).items():
        if rule := known.get(name):
            try:
                rules[rule.key] = values.house_rule(rule, node, in_record)
            except ValueError as error:
                # A level that is older than the rule may have meant something else by that word.
                is_stray = rule.since > 1 and values.is_another_kind(rule, node)
                document.report(key if is_blank(node) else node, str(error), warning=is_stray)
                document.left_out.append((key, node))
        elif not document.is_full(warning=True):
            cause = tr("{game} has no house rule {key}.", game=game.title, key=shown(key.value))
            is_level_key = name in KEYS or any(name == squashed(own.name) for own in game.level_keys)
            cure = tr("Move it to the left margin.") if is_level_key else cure_for(key.value, rules)
            document.warn(key, f"{cause} {cure}")
    return rules


def with_game_keys(document: Document, entries: Entries, game: Game, level: Level) -> Level:
    for own in game.level_keys:
        key, node = entries.get(squashed(own.name), (None, None))
        if key is None or node is None or is_blank(node):
            continue
        typed = document.data(node)
        if not typed or not own.fits(typed):
            message = tr(
                "'{key}' is ignored. Write it like '{key}: {example}', or delete it.",
                key=own.name,
                example=own.example,
            )
            document.warn(key, message)
            continue
        value, faults = own.read(typed)
        level = own.put(level, value)
        for fault in faults:
            document.report(
                place_of(fault._replace(key=own.name), entries) or key, fault.message, fault.warning
            )
    return level


def with_their_pictures(document: Document, entries: Entries, level: Level) -> Level:
    """A file that cannot be used stays named in its key, to be repaired."""
    for own, value in level.extras.items():
        found = {}
        for letter, file in own.picture_files(value).items():
            place = place_of(Fault("", key=own.name, item=(letter, "picture")), entries)
            if place and (path := picture(document, place, letter, file)):
                found[letter] = path
        level = own.put(level, own.with_picture_files(value, dict.fromkeys(found, "")))
        level = replace(level, pictures={**level.pictures, **found})
    return level


def place_of(fault: Fault, entries: Entries) -> Node | None:
    """Where a fault that is not in the map stands."""
    under = pairs_under(entries["rules"][1]) if "rules" in entries else None
    places = {squashed(key.value): (key, node) for key, node in under or []} | entries
    if squashed(fault.key) not in places:
        return None
    place: Node
    place, node = places[squashed(fault.key)]
    for step in fault.item if isinstance(fault.item, tuple) else (fault.item,):
        if isinstance(node, ListNode) and isinstance(step, int) and step < len(node.items):
            place = node = node.items[step]
        else:
            pairs = (
                pair for pair in pairs_under(node) or [] if squashed(pair[0].value) == squashed(str(step))
            )
            place, node = next(pairs, (place, node))
    return place
