"""The bar under the cave: the presenter's prompt and buttons, with the keys that work them."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from cavegame.rules.moves import Climb
from cavegame.rules.party import ABILITIES, COLOR_NAMES, Status
from cavegame.rules.phases import Phase
from cavegame.seat import narration, prompts
from cavegame.seat import sentences as seat_sentences
from cavegame.seat.prompts import Prompt
from cavegame.seat.text import joined
from cavegame.session import CaveSession
from cavegame.ui import controls, sentences
from cavegame.ui.board.team_board import TeamBoardView
from cavegame.ui.play import panels
from cavegame.ui.play.clicks import Clicks
from cavegame.ui.play.finger_input import FingerInput
from cavegame.ui.play.map_cursor import MapCursor
from engine.core.grid import Tile
from engine.core.moves import Move
from engine.core.words import tr
from engine.scenes.dialogs.dialog import Answer, Dialog
from engine.session.playback import Playback
from engine.session.timeline import Animation
from engine.ui import theme
from engine.ui.input import intents
from engine.ui.input.controls import KeyTip
from engine.ui.layout import Space
from engine.ui.scene import Keys
from engine.ui.widgets import Button, Widget

_BUTTON_WIDTH, _SHORT_BUTTON, _FOR_THE_KEY = 190, 150, 40


class PromptBar:
    def __init__(
        self,
        session: CaveSession,
        playback: Playback,
        board: TeamBoardView,
        finger: FingerInput,
        cursor: MapCursor,
        clicks: Clicks,
        play: Callable[[Move], object],
    ) -> None:
        self._session, self._playback, self._board, self._finger = session, playback, board, finger
        self._app, self._presenter, self._cursor, self._play = board.app, finger.presenter, cursor, play
        self._clicks, self._picker = clicks, clicks.picker
        self.offers_skip = False
        self._announced: object = None

    @property
    def _is_asking(self) -> bool:
        """Rather than showing what happened."""
        return self._playback.is_waiting or self._finger.is_feeling

    @property
    def has_the_news(self) -> bool:
        """Over the map, it would hide counts and pieces."""
        board = self._board
        return bool(board.news) and board.view.counted and not board.eyes_closed

    # Words.

    def prompt(self) -> Prompt:
        if self._cursor.tile:
            return Prompt(self._cursor.headline)
        if self._is_asking:
            return self._presenter.prompt()
        return prompts.while_busy(self._board.view, self._board.bots)

    def remark(self, pointed_at: Tile | None) -> str:
        """Under the headline."""
        board, presenter, is_feeling = self._board, self._presenter, self._finger.is_feeling
        advice = str(self.prompt().advice)
        if board.eyes_closed:  # Its captions are in the middle of the screen.
            return advice
        is_elsewhere = pointed_at != presenter.finger.tile or not advice
        if pointed_at and is_elsewhere and (words := self._clicks.explain(pointed_at)):
            return words
        if is_feeling:
            under = presenter.finger.words()
            if not board.view.counted:
                return advice or str(under)
            # The count under the finger comes first, whatever else there is to say.
            prompt = self.prompt()
            return str(joined(each for each in under.brief if each not in list(prompt.text)) + prompt.advice)
        if self._picker.action and board.view.round == 1 and not self._app.controls.pad_in_use:
            return tr("Click a tile to feel your way there. Its tag tells if that also ends your turn.")
        if advice:
            return advice
        if pointed_at:
            return board.explain(pointed_at)
        if self._playback.is_waiting and (
            news := _joined(str(narration.last_heard(presenter.view)), self._who_may_call())
        ):
            return news
        goal = (
            tr("Find the exit before the clock runs out.")
            if board.view.round <= 1 and board.view.turn and not board.view.lamp
            else ""
        )
        return _joined(goal, next(reversed(board.captions), ""))

    def die_question(self) -> str:
        turn = self._session.turn()
        if self._session.phase is Phase.DEAL and self._presenter.dice_dealt < len(
            self._presenter.view.in_cave
        ):
            return sentences.ROLL_FOR_TEAM()
        if turn in COLOR_NAMES:
            return sentences.ROLL_FOR(name=COLOR_NAMES[turn])
        return sentences.ROLL_FOR_MONSTER()

    def _who_may_call(self) -> str:
        name = self._app.controls.name
        for player, seat in zip(self._presenter.view.players, controls.SEATS, strict=False):
            if player.status is Status.ESCAPED and player.color in self._session.explorers:
                key = name(seat) or name(controls.ABILITY)
                return tr("{name} can press {key} to call the way from the exit.", name=player.label, key=key)
        return ""

    def key_hints(self) -> Keys:
        name, arrows = self._app.controls.name, self._app.controls.arrows
        keys = []
        if self._cursor.tile:
            keys.append((arrows, tr("Look")))
        elif self._finger.is_feeling:
            keys.append(
                (arrows, tr("or stick: feel") if self._app.controls.pad_in_use else tr("or drag: feel"))
            )
        if self._board.view.counted and self._is_asking:
            has_no_mouse = self._app.controls.pad_in_use or self._cursor.tile or self._board.eyes_closed
            by_mouse = (
                tr("or right click: trap, gem")
                if self._presenter.bearings.law
                else tr("or right click: mark")
            )
            keys.append((name(controls.MARK), sentences.MARK() if has_no_mouse else by_mouse))
        if self.may_climb:
            keys.append((name(intents.UP), tr("Climb")))
        has_uses = any(player.uses for player in self._board.view.players) or not self._board.view.lamp
        if self._is_asking and has_uses and not self._board.view.counted:  # The cards show their keys.
            keys.append((name(controls.ABILITY), tr("Ability")))
        if self._board.eyes_closed:
            keys += [
                (name(controls.WHERE), tr("Where am I?")),
                (name(intents.STATUS), tr("How are we doing?")),
            ]
        elif self._is_asking and not self._finger.is_feeling and not self._board.view.counted:
            keys.append((name(controls.REVIEW), tr("Map")))
        return keys

    # For those who listen.

    def announce(self) -> None:
        """Once for each wait."""
        presenter = self._presenter
        if presenter.wait == self._announced:
            return
        self._announced = presenter.wait
        self._finger.notify(presenter.opening())
        if friend := presenter.friend_in_need:
            self._board.show_call(friend)
        for tip in self._keys_to_go_on():
            self._app.speech.say(self._app.controls.how_to(*tip))

    def announce_again(self) -> None:
        """At the next wait, even if nothing seems to have changed."""
        self._announced = None

    def _keys_to_go_on(self) -> Sequence[KeyTip]:
        match self._session.phase:
            case Phase.FEEL if not self._presenter.finger.in_reach():
                return [sentences.GO_ON_KEY]
            case Phase.TAKE if self._presenter.view.round == 1:
                return sentences.TAKE_KEYS
            case Phase.HELD:
                return [sentences.WAIT_KEY, sentences.CLIMB_KEY] if self.may_climb else [sentences.WAIT_KEY]
            case Phase.MONSTER_MOVE:
                return [sentences.ABILITY_KEY, sentences.GO_ON_KEY]
        return []

    def key_tips(self) -> list[KeyTip]:
        rolls, *others = sentences.KEY_HELP
        first = sentences.MOVE_KEY if self._board.is_brisk or self._board.view.open_dice else rolls
        return [first, *others, *([sentences.MARK_KEY] if self._board.view.counted else [])]

    def tell_keys(self, tips: Sequence[KeyTip]) -> Animation:
        for tip in tips if self._app.speech.is_on else ():
            self._board.tell(self._app.controls.how_to(*tip))
            yield from self._board.told()
            self._board.caption_is_old = True

    # Buttons.

    @property
    def can_confirm(self) -> bool:
        if self._finger.is_feeling and not self._cursor.tile:
            return self._presenter.main_actions()[0].enabled
        return self.offers_skip or self._playback.is_waiting

    def _confirm_label(self) -> str:
        if self._cursor.tile:
            return sentences.MARK() if self._cursor.is_marking else sentences.DONE()
        if picked := self._picker.action:
            return str(picked.label)
        if not self._is_asking:
            return sentences.SKIP_TO_END() if self.offers_skip else sentences.HURRY()
        actions = self._presenter.main_actions()
        return str(actions[0].label) if actions else sentences.MOVE_IT()  # The DM picks on the map.

    @property
    def may_climb(self) -> bool:
        return self._playback.is_waiting and any(
            each.id == "climb" for each in self._presenter.main_actions()
        )

    def climb(self) -> None:
        if self._presenter.view.hp:
            self._play(Climb())
            return
        answers = [
            Answer(sentences.KEEP_WAITING(), icon="wait"),
            Answer(sentences.CLIMB_ANYWAY(), partial(self._play, Climb()), icon="warning"),
        ]
        self._app.push(Dialog(self._app, sentences.ASK_CLIMB(), seat_sentences.CLIMB_IS_FATAL(), answers))

    def buttons(self, bar: Space, confirm: Callable[[], None]) -> Iterator[Widget]:
        key = self._app.controls.name(intents.CONFIRM)
        would_listen = (
            self._finger.is_feeling and self._presenter.finger.would_listen and not self._cursor.tile
        )
        leads = self.can_confirm and not would_listen
        yield panels.action(
            bar.right(_BUTTON_WIDTH + _FOR_THE_KEY), self._confirm_label(), key, confirm, leads
        )
        if self._clicks.way_out:
            label, help = seat_sentences.WALK_OUT(), sentences.WALK_OUT_HELP()
            place = bar.right(_SHORT_BUTTON)
            yield Button(place, label, self._clicks.walk_out, id="out", help=help, shortcut=controls.WALK_OUT)
        if self._picker.action and self._board.view.may_stay:
            yield Button(
                bar.right(_BUTTON_WIDTH), seat_sentences.HOLD_BREATH(), self._clicks.hold_breath, id="listen"
            )
        if self.may_climb:
            label = seat_sentences.CLIMB_OUT()
            yield Button(bar.right(_BUTTON_WIDTH), label, self.climb, id="climb", help=sentences.CLIMB_HELP())
        for use in self._presenter.stoppers()[:1] if self._playback.is_waiting else ():
            place, icon = bar.right(_BUTTON_WIDTH + theme.BUTTON), f"cavegame/ability-{use.ability}"
            yield Button(
                place, ABILITIES[use.ability].use(), partial(self._play, use), id="offered", icon=icon
            )


def _joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))
