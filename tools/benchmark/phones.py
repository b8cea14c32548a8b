"""From a touch on a phone's pad until the page has acted on the game's reply, in Chromium on loopback."""

from collections.abc import Callable, Sequence
from statistics import median, quantiles

from tests.cavegame.playing import level
from tests.phones.browser import PARTY, Phone, chromium
from tests.phones.hosting import SMALL_CAVE, hosted

TOUCHES = 300


def measure() -> None:
    with chromium() as open_link:
        _measure(open_link, "WebSocket", 50)
        _measure(open_link, "WebSocket, with a map of counts", 50, counted_draughts=True)
        _measure(open_link, "Plain requests", 150, lacks=["sockets"])


def _measure(
    open_link: Callable[..., Phone], name: str, limit: int, lacks: Sequence[str] = (), **rules: bool
) -> None:
    with hosted(seed=1, level=level(SMALL_CAVE, **rules)) as host:
        phone = open_link(host.link, lacks=lacks)
        phone.join(*PARTY[0])
        host.begin()
        phone.until("spy.state.tap === 'roll'")
        phone.tap_pad()
        phone.touch("touchStart")
        for touch in range(TOUCHES):
            phone.touch("touchMove", right=20 if touch % 2 else -20)  # To and fro on one tile, which is free.
            phone.page.wait_for_timeout(touch % 17)  # Or the touches would keep step with the game's frames.
        phone.settle()
        delays = phone.read("spy.delays.map((delay) => delay.whole)")
        before_sending = phone.read("spy.delays.map((delay) => delay.beforeSending)")
        phone.page.context.close()
    print(
        f"{name}: touch to reply, {len(delays)} touches: median {median(delays):.0f} ms (limit {limit}), "
        f"95th percentile {quantiles(delays, n=20)[-1]:.0f} ms. "
        f"The browser takes {median(before_sending):.0f} ms to hand the page a touch."
    )


if __name__ == "__main__":
    measure()
