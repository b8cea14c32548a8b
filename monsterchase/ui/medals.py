"""Medals, and a board's best result."""

from engine.core.level import Level
from engine.ui.app import App

MEDALS = ("bronze", "silver", "gold")


def medal(level: Level, points: int) -> str:
    won = [name for name, needed in zip(MEDALS, level.medals, strict=False) if points >= needed]
    return won[-1] if won else ""


def best(app: App, level: Level, league: str = "") -> tuple[str, str]:
    scores = app.scores.table(level, league)
    if not scores:
        return "", ""
    won = medal(level, scores[0].points)
    return f"Best: {scores[0].points}", won and f"ui/medal-{won}"
