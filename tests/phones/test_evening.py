"""A whole evening in Chromium, against the whole program. Any 404, console error or hidden control fails it."""

from contextlib import ExitStack

from cavegame.session import DM
from cavegame.ui.menus import choices
from engine.scenes.game_scenes import scenes_of
from tests.phones import browser
from tests.phones.browser import CAVE, MISHAPS, PARTY, SIDEWAYS, UPRIGHT
from tests.phones.hosting import BigScreen


def open_the_first_cave(game):
    choices.choose(game.app.settings, choices.PLAY_MODE, choices.PHONES)
    file = game.app.library.file(CAVE)
    game.app.push(scenes_of(file.game).start_level(game.app, file, seed=1))
    game.choose("Let phones join")
    return game.app.service.link


def finished(screen):
    screen.until(lambda game: game.screen == "CaveResultsScene" and game.scene.age > 1)
    return screen.call(lambda game: game.scene.session.match)


def test_three_caves_with_locks_reloads_double_taps_and_a_restart(home):
    with browser.chromium() as open_link, ExitStack() as at_the_end:
        screen = BigScreen(home)
        at_the_end.callback(lambda: screen.quit())
        link = screen.call(open_the_first_cave)
        ann, bo, zoe = players = [
            open_link(link, UPRIGHT),
            open_link(link, SIDEWAYS),
            open_link(link, UPRIGHT, lacks=["sockets"]),
        ]
        for phone, chosen in zip(players, PARTY, strict=True):
            phone.join(*chosen, times=2)
        dm = open_link(link, SIDEWAYS)
        dm.ask_to_be_dm()
        everyone = (*players, dm)
        assert [phone.read("spy.isPolling") for phone in everyone] == [False, False, True, False]
        screen.until(lambda game: "asks for this seat" in game.words)
        screen.choose(f"seat-{DM}", "Allow", "Begin")

        # The first to escape locks the phone, and wakes it after the end.
        def escaped():
            return next((each for each in players if "You escaped" in each.text("#prompt")), None)

        browser.play(players, dm, MISHAPS * 2, until=escaped)
        (sleeper := escaped()).lock()
        browser.play(players, dm)
        browser.assert_all_escaped_with_no_feel_lost_or_repeated(finished(screen))
        sleeper.wake()
        assert sleeper.text("#prompt").startswith("You win!")
        assert dm.text("#prompt") == "The explorers win. 3 of them escaped."
        assert "&lt;b&gt;Bo&lt;/b&gt;" in dm.read("spy.said")
        assert "<b>" not in dm.read("spy.said")

        # The second cave is saved after a round, and goes on in another run of the program. Bo comes back late.
        screen.choose("Next level")
        dm.until_screen("dm")
        browser.play(
            players, dm, until=lambda: screen.call(lambda game: game.scene.session.match.state.round > 1)
        )
        screen.call(lambda game: game.press("esc"))
        screen.choose("Save and leave")
        bo.lock()
        for phone in everyone:
            phone.expects_no_game = True
        screen.quit()
        zoe.until("document.querySelector('#notice').dataset.code")
        assert "comes back by itself" in zoe.text("#notice-text")
        screen = BigScreen(home)
        screen.call(lambda game: choices.choose(game.app.settings, choices.PLAY_MODE, "lantern"))
        screen.choose("continue", "Let phones join")
        assert screen.call(lambda game: game.app.service.link) == link
        screen.choose("Continue")
        for phone in (ann, zoe, dm):
            phone.until("['play', 'dm'].includes(document.body.dataset.screen)")
        browser.play(players, dm, until=lambda: screen.call(lambda game: "Bo</b>'s phone" in game.words))
        bo.wake()
        for phone in everyone:
            phone.expects_no_game = False
        browser.play(players, dm)
        browser.assert_all_escaped_with_no_feel_lost_or_repeated(finished(screen), ["g3", "h3", "h4"])

        # Ann sleeps through the beginning of the third, which has open dice, counts and a gem.
        ann.lock()
        screen.until(lambda game: game.app.service.table.party.is_away("red"))
        screen.choose("Next level")
        dm.until_screen("dm")
        ann.wake()
        assert ann.text("#latest").startswith("You win! Everyone found the way out. This is a new cave.")
        browser.play(players, dm)
        last = finished(screen)
        browser.assert_all_escaped_with_no_feel_lost_or_repeated(last, ["g3", "h3", "i3"])
        assert last.state.gems_out == 1

        screen.call(lambda game: game.press("esc"))
        screen.choose("phones", "End the party", "End the party")
        for phone in everyone:
            phone.until("document.querySelector('#notice-text').textContent.includes('The party is over')")
        assert [error for phone in everyone for error in phone.errors] == []
