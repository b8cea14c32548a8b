"""Slow work whose subject keeps changing: checking a map, generating one, reading a photo."""

from collections.abc import Callable
from typing import Generic, TypeVar

from engine.ui.jobs import Job

Subject = TypeVar("Subject")
Result = TypeVar("Result")


class Background(Generic[Subject, Result]):
    """One job runs at a time, so quick changes skip subjects and never queue them."""

    def __init__(self, work: Callable[[Subject], Result]) -> None:
        self._work = work
        self.subject: Subject | None = None  # What `result` is of.
        self.result: Result | None = None
        self._job: Job[tuple[Subject, Result]] | None = None

    def follow(self, subject: Subject | None) -> bool:
        """For every frame. None starts no work. Whether there is a new result."""
        if news := self._job and self._job.news():
            (self.subject, self.result), self._job = news, None
        if not self._job and subject is not None and subject != self.subject:
            self._job = Job(lambda: [(subject, self._work(subject))])
        return bool(news)

    def wait_for(self, subject: Subject) -> Result:
        if self.result is None or subject != self.subject:
            self.subject, self.result, self._job = subject, self._work(subject), None
        return self.result
