"""Who is playing: switching, adding, renaming, removing and bringing back."""

from collections.abc import Callable
from functools import partial

from engine.core.words import tr
from engine.scenes.dialogs.dialog import Answer, Dialog
from engine.scenes.dialogs.picker import Picker
from engine.scenes.dialogs.text_entry import TextEntry
from engine.scenes.menus import sentences
from engine.storage.people import NAME, PICTURE, REMOVED, Person, sprite_of
from engine.storage.settings import OFF
from engine.ui import preferences as p
from engine.ui.app import App
from engine.ui.widgets import sentence
from engine.ui.widgets.listing import ListRow

# So that whoever adds a player can still read and hear the next screen.
INHERITED = (
    p.LANGUAGE,
    p.SPEECH,
    p.SPEECH_RATE,
    p.TEXT_SIZE,
    p.HIGH_CONTRAST,
    p.REDUCED_MOTION,
    p.MONO,
    *p.VOLUMES,
)


def ask_who_plays(app: App) -> None:
    people = app.household.present()
    rows = [ListRow(each.name, tr("Playing") if each is app.person else "", each.sprite) for each in people]
    others = [
        Answer(tr("New player"), partial(_ask_name, app, "", partial(_add, app)), id="add", icon="add"),
        Answer(sentences.EDIT(), partial(_edit, app), id="edit", icon=app.person.sprite),
    ]
    if removed := [each for each in app.household.everyone() if each.is_removed]:
        others.append(
            Answer(tr("Bring back"), partial(_bring_back, app, removed), id="bring back", icon="again")
        )
    following = (people.index(app.person) + 1) % len(people) if app.person in people else 0

    def pick(row: int) -> None:
        _switch_to(app, people[row])

    app.push(
        Picker(app, sentences.WHO_PLAYS(), rows, following, pick, others=lambda row: others, is_menu=True)
    )


def _switch_to(app: App, person: Person) -> None:
    was_speaking = app.speech.is_on
    app.household.switch_to(person)
    app.follow_language()
    app.speech.hush()
    app.speech.say(sentence(person.name), always=was_speaking)
    app.go_home()


def _ask_name(app: App, name: str, take: Callable[[str], None]) -> None:
    def accept(typed: str) -> None:
        if not typed:
            raise ValueError(tr("Type a name, or cancel."))
        taken = {each.name.casefold() for each in app.household.present()} - {name.casefold()}
        if typed.casefold() in taken:
            raise ValueError(tr("There is already a player called {name}.", name=typed))
        app.pop()
        take(typed)

    app.push(TextEntry(app, tr("Your name"), name, accept, suggested=True))


def _add(app: App, name: str) -> None:
    if not app.person.settings[NAME]:  # "You" would now be either of them.
        app.person.rename(tr("Player {number}", number=1))
    _switch_to(app, app.household.add(name, INHERITED))
    _pick_picture(app)


def _pick_picture(app: App) -> None:
    def pick(row: int) -> None:
        app.settings[PICTURE] = PICTURE.choices[row]

    rows = [ListRow(name, icon=sprite_of(picture)) for picture, name in PICTURE.shown.items()]
    now = PICTURE.choices.index(app.settings[PICTURE])
    app.push(Picker(app, tr("Your picture"), rows, now, pick, is_menu=True))


def _edit(app: App) -> None:
    person = app.person
    answers = [
        Answer(tr("Rename"), partial(_ask_name, app, person.name, person.rename), id="rename", icon="edit"),
        Answer(tr("Your picture"), partial(_pick_picture, app), id="picture", icon="person"),
    ]
    if len(app.household.present()) > 1:
        text = tr("Nothing is deleted. You can bring this player back.")
        answers.append(Answer(tr("Remove"), partial(_remove, app, person), text, id="remove", icon="delete"))
    app.push(Dialog(app, person.name, answers=answers, icon=person.sprite, is_menu=True))


def _remove(app: App, person: Person) -> None:
    app.household.remove(person)
    _switch_to(app, app.person)
    ask_who_plays(app)


def _bring_back(app: App, removed: list[Person]) -> None:
    def pick(row: int) -> None:
        removed[row].settings[REMOVED] = OFF
        _switch_to(app, removed[row])

    rows = [ListRow(each.name, icon=each.sprite) for each in removed]
    app.push(Picker(app, tr("Bring back"), rows, 0, pick, is_menu=True))
