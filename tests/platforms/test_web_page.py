"""The built site in real browsers, against the desktop's command line."""

import json
import subprocess

import pytest
from browsers import BROWSERS, BUILD, Site, resize, start_browser
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.support.wait import WebDriverWait

FIXTURES = BUILD.parent / "fixtures"
SMALL = "1..4..1..3..4..3"
# Places in the page at 1280x720.
RUN_BUTTON = (45, 43)
EMPTY_CELL = (160, 145)


def desktop(*arguments, text=None):
    command = [BUILD / "bin/annealscope-cli", "solve", *arguments]
    report = subprocess.run(command, input=text, capture_output=True, text=True, check=True).stdout
    # The window gives the diagnosis as advice, beside the report.
    return report.partition("\nreference_objective:")[0].strip()


class Page:
    def __init__(self, browser, site, downloads):
        self.browser, self.site, self.downloads = browser, site, downloads
        self.script = browser.execute_script

    def wait(self, condition):
        return WebDriverWait(self.browser, 40, 0.05).until(lambda _: condition())

    def text(self, name):
        return self.script("return document.getElementById(arguments[0])?.textContent.trim() ?? ''", name)

    def wait_until_drawn(self):
        self.wait(lambda: self.script("return performance.getEntriesByName('first picture').length"))

    def visit(self, query=""):
        self.browser.get(self.site.address + query)
        self.wait_until_drawn()

    def press(self, key, control=False):
        keys = ActionChains(self.browser)
        (keys.key_down(Keys.CONTROL).send_keys(key).key_up(Keys.CONTROL) if control else keys.send_keys(key)).perform()

    def click(self, place, kind="mouse"):
        actions = ActionBuilder(self.browser, mouse=PointerInput(kind, kind))
        actions.pointer_action.move_to_location(*place).pointer_down().pause(0.05).pointer_up()
        actions.perform()

    def report(self):
        return self.wait(lambda: self.text("status"))

    def run(self):
        self.press(Keys.F5)
        return self.report()

    def wait_for_title(self, part):
        self.wait(lambda: part in self.browser.title)

    def drop(self, name, content):
        self.script(
            """const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([new Uint8Array(arguments[1])], arguments[0]));
            document.querySelector('canvas').dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true}))""",
            name,
            list(content),
        )

    def compose(self, reading, word):
        self.script(
            """for (const [type, data] of [['compositionupdate', arguments[0]], ['compositionend', arguments[1]]])
                document.activeElement.dispatchEvent(new CompositionEvent(type, {data}))""",
            reading,
            word,
        )

    def type_a_given(self):
        self.click(EMPTY_CELL)
        self.press("3")
        self.wait_for_title("*")


@pytest.fixture(params=BROWSERS)
def page(request, tmp_path):
    site = Site()
    ratio = 2 if "ratio" in request.node.name else 1
    with start_browser(request.param, tmp_path, ratio) as browser:
        yield Page(browser, site, tmp_path)
    site.close()


def test_each_engine_and_method_gives_the_desktops_report(page):
    for name, query in [
        ("standard", ""),
        ("multiple", "engine=fast&seed=7&reads=300"),
        ("standard", "engine=fast&weights=row%3D1.37&acceptance=gibbs&order=random"),
        ("assignment", "engine=fast&penalty=7.3&sweeps=20"),
        ("tour", "reads=32&sweeps=200"),
        ("lp", "reads=32&sweeps=200"),
        ("maxcut", "method=tempering&reads=32&sweeps=100"),
        ("colouring", "method=sqa&reads=32&sweeps=100"),
        ("knapsack", "method=tabu&reads=32&sweeps=100"),
        ("tour", "method=constrained&sweeps=20"),
        ("lp", "method=constrained&sweeps=20"),
    ]:
        page.visit(f"?run=1&example={name}&{query}")
        flags = ["--" + pair.replace("%3D", "=") for pair in query.split("&") if pair]
        assert page.report() == desktop(f"example:{name}", *flags)


def test_a_file_is_opened_and_saved_and_agrees_on_the_desktop(page):
    page.visit("?reads=20")
    page.press("o", control=True)
    page.browser.find_element("id", "chooser").send_keys(str(FIXTURES / "multiple-9x9.sdk"))
    page.wait_for_title("multiple-9x9")
    assert "at-least-two" in page.run()
    keys = ActionChains(page.browser).key_down(Keys.CONTROL).key_down(Keys.SHIFT).send_keys("s")
    keys.key_up(Keys.SHIFT).key_up(Keys.CONTROL).pause(0.5).send_keys("lab").perform()
    page.compose("えんしゅう", "演習")
    page.press(Keys.ENTER)
    saved = page.downloads / "lab演習.anneal"
    page.wait(lambda: saved.exists() and saved.stat().st_size)
    assert json.loads(desktop(saved, "--json"))["agrees_with_saved"] is True


def test_a_model_is_typed_with_a_japanese_name(page):
    page.visit()
    page.drop("mine.mod", b"(x + y - 1)^2")
    page.wait_for_title("mine")
    page.click((300, 400))
    page.press(" - 3*")
    page.compose("あか", "赤")
    page.wait(lambda: page.text("status") == desktop("-", text="(x + y - 1)^2 - 3*赤"))


def test_a_dropped_file_keeps_its_name_and_bytes_and_a_bad_one_says_why(page):
    page.visit()
    page.drop("数独 1.sdk", SMALL.encode("utf-16"))
    page.wait_for_title("数独 1")
    assert page.run() == desktop("-", text=SMALL)
    page.drop("short.sdk", SMALL[1:].encode())
    page.wait(lambda: "15" in page.text("message"))


def test_a_copied_link_is_pasted_and_reopens_the_work(page):
    page.visit("?example=4x4&seed=5&reads=9&run=1")
    report = page.report()
    page.press("k", control=True)
    page.wait(lambda: "clipboard" in page.text("message"))
    page.visit()
    page.press("v", control=True)
    assert page.report() == report

    page.browser.get("data:text/html,<input autofocus>")
    field = page.browser.find_element("tag name", "input")
    field.send_keys(Keys.CONTROL, "v")
    page.browser.get(field.get_property("value"))
    assert page.report() == report


def test_a_reload_loses_no_work_even_offline(page):
    page.visit("?reads=20")
    page.type_a_given()
    report = page.run()
    assert "sampled_variables: 223" not in report
    page.wait(lambda: page.script("return caches.match(arguments[0]).then(Boolean)", page.site.address))
    page.site.close()
    # The driver's own refresh is a forced one, which passes the service worker by.
    page.script("document.getElementById('status').textContent = ''; location.reload()")
    assert page.report() == report
    page.wait_for_title("*")


def test_leaving_asks_about_unsaved_work_and_leaves_none_for_the_next_user(page):
    # The driver answers the browser's own question unseen, so the event is sent by hand.
    asks = "return !dispatchEvent(new Event('beforeunload', {cancelable: true}))"
    spares = "return Object.keys(localStorage).filter(key => key.startsWith('annealscope.work.')).length"
    page.visit("?reads=20")
    assert not page.script(asks)
    page.type_a_given()
    assert page.script(asks)
    assert page.script(spares) == 1
    page.visit("?example=4x4")
    assert page.script(spares) == 0


def test_a_touch_presses_a_button(page):
    page.visit("?reads=17")
    page.click(RUN_BUTTON, "touch")
    assert "zero_energy_reads: 1" in page.report()


def test_it_follows_the_size_and_the_pixel_ratio(page):
    page.visit()
    resize(page.browser, 1100, 650)
    size = "const canvas = document.querySelector('canvas'); return [canvas.width, canvas.height]"
    page.wait(lambda: page.script(size) == pytest.approx([2200, 1300], abs=1))


def test_a_mistake_in_a_link_is_named(page):
    page.visit("?reads=0")
    page.wait(lambda: "--reads" in page.text("message") + page.text("reason"))
    page.visit("?lang=en#experiment=AAAA")
    page.wait(lambda: "damaged" in page.text("message"))


def test_a_page_that_cannot_run_says_so(page):
    page.browser.get((BUILD / "web/index.html").as_uri() + "?lang=ja")
    page.wait(lambda: "https://" in page.text("reason") and "のみ" in page.text("reason"))
