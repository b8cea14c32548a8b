"""What a seat is asked to do next. All of it rests on what that seat knows."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from cavegame.rules.moves import Use
from cavegame.rules.party import Player, Status
from cavegame.rules.tiles import Kind
from cavegame.seat import advice, narration, sentences
from cavegame.seat.chart import tracks_of
from cavegame.seat.finger import Finger
from cavegame.seat.text import NOTHING, Text, joined, mention, say, warn
from cavegame.team.tracking import noise_draws_it
from cavegame.team.view import View

_ROUNDS_OF_LESSONS = 3
_TIPS = {2: sentences.WHAT_TOKENS_ARE, 4: sentences.FUR_IS_HARMLESS}  # By the round.
_WORTH_MOVING_TO = {Kind.GEM: sentences.TAKE_THE_GEM, Kind.EXIT: sentences.LEAVE_HERE}


class Prompt(NamedTuple):
    headline: Text
    advice: Text = NOTHING

    @property
    def text(self) -> Text:
        return self.headline + self.advice


def while_busy(view: View, bots: Collection[str]) -> Prompt:
    if view.turn:
        headline = sentences.EXPLORING if view.turn.color in bots else sentences.TURN
        return Prompt(say(headline, name=view.player(view.turn.color)))
    return Prompt(say(sentences.MONSTERS_TURN) if view.monsters_turn and not view.outcome else NOTHING)


def having_left(view: View, you: Player, bots: Collection[str]) -> Prompt:
    fate = sentences.YOU_ESCAPED if you.status is Status.ESCAPED else sentences.YOU_ARE_OUT
    return Prompt(say(fate), while_busy(view, bots).headline)


def at_the_end(view: View) -> Prompt:
    won = view.outcome and view.outcome.won
    return Prompt(say(sentences.YOU_WIN if won else sentences.CAVE_WINS), narration.verdict(view))


def to_roll(view: View, player: Player) -> Prompt:
    if not view.order:
        return Prompt(say(sentences.ROLL_FOR_ORDER, name=player))
    ask = sentences.ROLL_EXTRA if view.turn and view.turn.rolled else sentences.ROLL_DIE
    return Prompt(say(ask, name=player), advice.to_rescue(view, player.at))


def to_take(view: View, player: Player) -> Prompt:
    lesson = sentences.LANDS_EXACTLY if tracks_of(view).may_land else sentences.DIE_IS_FEELS
    is_news = view.round == 1 or (tracks_of(view).may_land and view.round <= _ROUNDS_OF_LESSONS)
    hint = advice.to_rescue(view, player.at)
    if not hint and view.rounds_left == narration.LAMP_IS_LOW:
        hint = narration.about_leaving(view)
    if not (hint or is_news) and view.lamp and view.round in _TIPS:
        hint = mention(_TIPS[view.round])
    ask = say(sentences.TAKE_A_DIE, name=player)
    if other := next_to_take(view):
        ask += mention(sentences.GETS_THE_OTHER, name=other)
    return Prompt(ask, hint or (mention(lesson) if is_news else NOTHING))


def next_to_take(view: View) -> Player | None:
    """Who is left with the other, if there are two dice to choose from."""
    later = view.order[view.order.index(view.turn.color) + 1 :] if view.turn and len(view.dice) == 2 else ()
    return next((each for each in map(view.player, later) if each.status is Status.FREE), None)


def when_held(view: View, player: Player) -> Prompt:
    way_out = say(sentences.WAIT_IN_JAIL) if player.status is Status.JAIL else advice.in_a_pit(view, player)
    return Prompt(narration.plight(player), way_out)


def to_feel(finger: Finger, hunts_by_ear: bool = False) -> Prompt:
    headline, why = _under_the_finger(finger, hunts_by_ear)
    return Prompt(headline, why + advice.how_far_out(finger.view, finger.tile))


def _under_the_finger(finger: Finger, hunts_by_ear: bool) -> Prompt:
    view, place = finger.view, finger.place
    has_felt = view.turn and view.turn.felt
    if finger.cornered:
        return Prompt(warn(sentences.CORNERED))
    if place and place.kind in _WORTH_MOVING_TO and place.tile != finger.piece and view.gems_in_all:
        is_leaving = place.kind is Kind.EXIT  # Then where the monster lands no longer matters.
        caution = narration.about_leaving(view) if is_leaving else narration.danger(view, place.tile)
        return Prompt(say(_WORTH_MOVING_TO[place.kind]), caution)
    if has_felt and has_felt[-1] == view.monster_felt and (lesson := narration.about_fur(view)):
        return Prompt(warn(sentences.FUR), lesson)
    loud = warn(sentences.LOUD_OR_MOVE) if view.next_feel_is_loud and noise_draws_it(view) else NOTHING
    if place and view.counted and view.known_trap(place.tile) and place.tile != finger.piece:
        return Prompt(narration.found(place, disarmed=False), loud)
    may_land = tracks_of(view).may_land
    if finger.would_listen and finger.piece in may_land and finger.reach().keys() <= may_land:
        return Prompt(warn(sentences.MAY_LAND_ANYWHERE), say(sentences.LISTENING_HELPS))
    if finger.tile in may_land:
        ruin = finger.ruin_of(finger.tile)
        why = warn(ruin) if ruin else narration.at_stake([finger.player])
        is_likely = finger.tile in tracks_of(view).likely
        return Prompt(
            warn(sentences.LIKELY_HERE if is_likely else sentences.MAY_LAND_HERE),
            why or loud or mention(sentences.LANDS_EXACTLY),
        )
    if not finger.in_reach():
        return Prompt(
            say(sentences.FEELS_ARE_OVER) + say(sentences.MOVE_NOW) if has_felt else say(sentences.ONLY_STAY)
        )
    if place and any(advice.may_be_a_trap(view, tile) for tile in place.open_sides):
        return Prompt(warn(sentences.TRAP_IS_NEAR))
    if loud:
        return Prompt(loud, mention(sentences.FOLLOWS_NOISE) if hunts_by_ear else NOTHING)
    if finger.would_listen:
        return Prompt(say(sentences.FEEL_OR_HOLD))
    return Prompt(say(sentences.FEEL_OR_MOVE if has_felt else sentences.FEEL_IN_THE_DARK))


def who_can_stop_it(view: View, uses: Iterable[Use]) -> Text:
    return joined(say(sentences.CAN_USE[use.ability], name=view.player(use.color)) for use in uses)
