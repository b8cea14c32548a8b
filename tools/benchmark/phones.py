"""From a touch on a phone's pad until the page has acted on the game's reply, in Chromium on loopback."""

from statistics import median, quantiles

from tests.phones.browser import PARTY, chromium
from tests.phones.hosting import hosted

TOUCHES = 300
LIMIT_MS = 50


def measure() -> None:
    with chromium() as open_link, hosted(seed=1) as host:
        phone = open_link(host.link)
        phone.join(*PARTY[0])
        host.call(lambda table: table.begin())
        phone.until("spy.state.tap === 'roll'")
        phone.tap_pad()
        phone.touch("touchStart")
        for touch in range(TOUCHES):
            phone.touch("touchMove", right=20 if touch % 2 else -20)  # To and fro on one tile, which is free.
            phone.page.wait_for_timeout(touch % 17)  # Or the touches would keep step with the game's frames.
        phone.settle()
        delays = phone.read("spy.delays.map((delay) => delay.whole)")
        before_sending = phone.read("spy.delays.map((delay) => delay.beforeSending)")
    print(
        f"Touch to reply, {len(delays)} touches: median {median(delays):.0f} ms (limit {LIMIT_MS}), "
        f"95th percentile {quantiles(delays, n=20)[-1]:.0f} ms. "
        f"The browser takes {median(before_sending):.0f} ms to hand the page a touch."
    )


if __name__ == "__main__":
    measure()
