"""What a record says about a game besides its moves. The rules never read it; ranking does."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Notes:
    date: str = ""
    real_dice: bool = False  # A player typed in a die of their own.
    assisted: bool = False  # By a hint or an undo.
    practice: bool = False  # It began in the middle of another game.
    daily: str = ""  # The day whose challenge it is.
    from_code: bool = False  # A friend's dare.
    run: str = ""  # The name of the run that it is a level of.

    @property
    def is_challenge(self) -> bool:
        return bool(self.daily) or self.from_code or bool(self.run)

    @classmethod
    def parse(cls, texts: Mapping[str, str]) -> "Notes":
        return cls(
            date=texts.get("date", ""),
            real_dice=texts.get("dice") == "real",
            assisted="assisted" in texts,
            practice="practice" in texts,
            daily=texts.get("daily", ""),
            from_code="code" in texts,
            run=texts.get("run", ""),
        )

    def texts(self) -> dict[str, str]:
        texts = {
            "date": self.date,
            "dice": "real" if self.real_dice else "",
            "assisted": "yes" if self.assisted else "",
            "practice": "yes" if self.practice else "",
            "daily": self.daily,
            "code": "yes" if self.from_code else "",
            "run": self.run,
        }
        return {key: text for key, text in texts.items() if text}
