"""A browser at a table, used as a person would use it."""

import shutil
import time
from pathlib import Path

TOOLS = Path(__file__).parents[2] / "tools" / "web"
AXE = TOOLS / "node_modules" / "axe-core" / "axe.min.js"
CHROMIUM = shutil.which("chromium-headless-shell") or shutil.which("chromium")  # the first takes less time
PHONE = (360, 640)
QUIET = (
    *("--disable-gpu", "--disable-quic", "--no-first-run"),
    *("--disable-background-networking", "--disable-component-update", "--disable-sync"),
)
LIVE = ".dock button:not([aria-disabled]):is([data-press], [data-do=read-war])"

# What is wrong with the screen as it stands, for a thumb.
_FAULTS = """() => {
  const faults = [];
  const within = document.querySelector("dialog[open]") ?? document;
  for (const control of within.querySelectorAll("button, input, summary")) {
    if (!control.checkVisibility()) continue;
    const name = control.dataset.press ?? control.dataset.do ?? control.tagName;
    if (Math.min(control.offsetWidth, control.offsetHeight) < 44) faults.push(`${name} is small`);
    if (control.scrollWidth > control.clientWidth + 1) faults.push(`${name} is clipped`);
  }
  const dock = document.querySelector(".dock");
  const isBelow = dock && dock.offsetWidth === innerWidth;
  if (isBelow && dock.scrollHeight > dock.clientHeight + 1) faults.push("the dock scrolls");
  for (const part of document.querySelectorAll("html, #app, .dock, .table")) {
    if (part.scrollWidth > part.clientWidth + 1) faults.push(`${part.className || part.tagName} is too wide`);
  }
  const raw = /\\{[a-z]+\\}|[\\ue000-\\ue0ff]|undefined|\\bpage\\./;
  if (raw.test(document.body.innerText)) faults.push("raw text is shown");
  return faults;
}"""

# One call finds where a finger must land, since each of Playwright's own checks costs a round trip.
_AIM = """(selector) => {
  const control = document.querySelector(selector);
  if (!control) return null;
  control.scrollIntoView({ block: "nearest", behavior: "instant" });
  const box = control.getBoundingClientRect();
  window.clicked = new Promise((resolve) => addEventListener("click", resolve, { once: true }));
  return [box.x + box.width / 2, box.y + box.height / 2];
}"""

_SETTLED = """() => new Promise((resolve, reject) => {
  const began = performance.now();
  (function look() {
    if (document.querySelector(".status.connected, .door.ended")) resolve();
    else if (performance.now() - began > 30000) reject(new Error("the page is not connected"));
    else setTimeout(look, 2);
  })();
})"""


# The click follows the touch a moment later.
_TAPPED = f"() => Promise.race([window.clicked, new Promise((resolve) => setTimeout(resolve, 10000))]).then({_SETTLED})"


def launch(playwright):
    return playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)


class Phone:
    """It keeps a clock of its own for its taps, so that a test need not wait between them as a person would."""

    def __init__(self, browser, locale="en-GB", size=PHONE, motion=False):
        width, height = size
        self.context = browser.new_context(
            viewport={"width": width, "height": height},
            has_touch=True,
            is_mobile=width < 800,
            locale=locale,
            reduced_motion="no-preference" if motion else "reduce",
        )
        self.context.set_default_timeout(30_000)
        self.page = self.context.new_page()
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note_error)
        self._input = self.context.new_cdp_session(self.page)
        self._clock = 0.0

    def _note_error(self, message):
        if message.type == "error":
            self.errors.append(f"{message.text} {message.location.get('url')}")

    def open(self, invite):
        """Another invite to the same server differs only in its fragment, and the page then loads itself again."""
        if self.page.url.partition("#")[0] == str(invite).partition("#")[0]:
            with self.page.expect_event("load"):
                self.page.evaluate("invite => { location.href = invite; }", str(invite))
        else:
            self.page.goto(str(invite))
        return self.settle()

    def settle(self):
        """Until every press has been answered."""
        self.page.evaluate(_SETTLED)
        return self

    def touch(self, point, after=None):
        """`after` so many seconds since the last touch, or else after a pause."""
        self._clock = self._clock + after if after else max(self._clock + 1, time.time())
        x, y = point
        for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
            self._input.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": self._clock}
            )

    def aim(self, selector):
        return self.page.evaluate(_AIM, selector)

    def tap(self, selector):
        point = self.aim(selector)
        assert point, f"there is no {selector}"
        self.touch(point)
        self.page.evaluate(_TAPPED)

    def press(self, *names):
        for name in names:
            self.tap(f'button[data-press="{name}"]')

    def do(self, name, what=None):
        within = "dialog[open] " if self.has("dialog[open]") else ""
        self.tap(f'{within}button[data-do="{name}"]' + ("" if what is None else f'[data-what="{what}"]'))

    def has(self, selector):
        return self.page.evaluate("selector => document.querySelector(selector) !== null", selector)

    def wait_for(self, selector):
        self.page.wait_for_selector(selector, state="attached")

    def text(self, selector):
        return self.page.locator(selector).first.inner_text()

    def answers(self):
        """What can be pressed in the dock."""
        return self.page.eval_on_selector_all(LIVE, "all => all.map(each => each.dataset.press ?? each.dataset.do)")

    def faults(self):
        return self.page.evaluate(_FAULTS)

    def violations(self):
        """Of accessibility, as axe-core finds them."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text(encoding="utf-8"))
        found = self.page.evaluate("axe.run({preload: false, resultTypes: ['violations']}).then(all => all.violations)")
        return [f"{each['id']}: {node['html'][:200]}" for each in found for node in each["nodes"]]
