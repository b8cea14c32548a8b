"""The pictures that a run can end on. The runner and the monster in them are the level's own."""

from engine.scenes.play.ending_picture import FIRELIGHT, SUNLIGHT, Actor, Picture
from engine.ui import theme
from engine.ui.render.photos import PHOTO
from monsterchase.ui import sentences

_MORNING = ((255, 246, 232), (226, 196, 190))
_RED_GLARE = ((255, 226, 214), (170, 120, 136))
_LOOMING = (theme.WHITE, (44, 14, 34))
_MIST = ((110, 66, 80), (190, 130, 104))


def _posed(hero: str, pose: str) -> str:
    return hero if hero.startswith(PHOTO) else f"monsterchase/ending-{pose}"


def escaped(hero: str) -> Picture:
    runner = Actor(_posed(hero, "running"), 600, 340, light=_MORNING, rim=SUNLIGHT, comes_from=(-220, 0))
    return Picture("monsterchase/ending-escaped", sentences.ESCAPED_PICTURE(), [runner])


def dawn(hero: str, monster: str) -> Picture:
    leaving = Actor(monster, 930, 190, 566, light=_MIST, opacity=0.5, comes_from=(-70, 0))
    runner = Actor(_posed(hero, "sitting"), 470, 340, 626, light=_MORNING, rim=SUNLIGHT)
    return Picture("monsterchase/ending-dawn", sentences.DAWN_PICTURE(), [leaving, runner])


def caught(hero: str, monster: str) -> Picture:
    captor = Actor(monster, 700, 580, 604, faces_left=True, light=_LOOMING, rim=FIRELIGHT, comes_from=(90, 0))
    runner = Actor(_posed(hero, "sitting"), 270, 270, 632, light=_RED_GLARE, rim=FIRELIGHT)
    return Picture("monsterchase/ending-caught", sentences.CAUGHT_PICTURE(), [captor, runner])


def too_late(hero: str) -> Picture:
    runner = Actor(hero, 430, 300, 626, light=((214, 226, 246), (170, 160, 170)), comes_from=(-90, 0))
    return Picture("monsterchase/ending-late", sentences.LATE_PICTURE(), [runner])
