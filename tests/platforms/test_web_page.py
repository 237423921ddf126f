"""The built site in real browsers, against the desktop's command line."""

import json
import subprocess

import pytest
from browsers import BROWSERS, BUILD, Site, resize, start_browser
from selenium.common import WebDriverException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.common.actions.wheel_input import ScrollOrigin
from selenium.webdriver.support.wait import WebDriverWait

FIXTURES = BUILD.parent / "fixtures"
SMALL = "1..4..1..3..4..3"
# Places in the page at 1280x720.
RUN_BUTTON = (45, 43)
EMPTY_CELL = (160, 145)
SAVE_MARKS_BUTTON = (1140, 43)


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
        # A frame may be reloading.
        return WebDriverWait(self.browser, 40, 0.05, [WebDriverException]).until(lambda _: condition())

    def text(self, name):
        # While the page reloads, Firefox answers any script with nothing.
        return self.script("return document.getElementById(arguments[0])?.textContent.trim()", name) or ""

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

    def drop(self, name, content, *others):
        self.script(
            """const dataTransfer = new DataTransfer();
            for (const name of arguments[0])
                dataTransfer.items.add(new File([new Uint8Array(arguments[1])], name));
            document.querySelector('canvas').dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true}))""",
            [name, *others],
            list(content),
        )

    def compose(self, reading, word):
        self.script(
            """for (const [type, data] of [['compositionupdate', arguments[0]], ['compositionend', arguments[1]]])
                document.activeElement.dispatchEvent(new CompositionEvent(type, {data}))""",
            reading,
            word,
        )

    def visit_course(self, body):
        """A page of another origin, with this in it."""
        (self.downloads / "index.html").write_text(f"<body style='margin: 0'>{body}", encoding="utf-8")
        self.course = Site(self.downloads)
        self.browser.get(f"http://127.0.0.1:{self.course.server_port}/")

    def enter_frame(self, number):
        self.browser.switch_to.default_content()
        self.browser.switch_to.frame(number)

    def is_shown(self, name):
        return self.script("return document.getElementById(arguments[0])?.checkVisibility()", name)

    def isolates_frames(self):
        return self.browser.name != "firefox"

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
        ("standard", "method=tempering&reads=32&sweeps=100"),
        ("standard", "method=sqa&reads=32&sweeps=100"),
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


def test_a_frame_runs_and_leaves_the_keys_and_the_wheel_alone_or_else_shows_its_picture(page):
    frame = f"<iframe src='{page.site.address}?example=standard&run=1' width=960 height=540></iframe>"
    page.visit_course(f"{frame}<input autofocus><div style='height: 3000px'></div>")
    page.enter_frame(0)
    if not page.isolates_frames():
        page.wait(lambda: "inside another page" in page.text("reason") and page.is_shown("picture"))
        assert page.browser.find_element("id", "remedy").get_property("href").endswith("?example=standard&run=1")
        assert not any("annealscope.pack" in request for request in page.site.requests)
        return
    assert page.report() == desktop("example:standard")
    page.browser.switch_to.default_content()
    page.press("a")
    assert page.browser.find_element("tag name", "input").get_property("value") == "a"
    ActionChains(page.browser).scroll_from_origin(ScrollOrigin.from_viewport(200, 300), 0, 60).perform()
    page.wait(lambda: page.script("return scrollY") == 60)
    page.click((700, 200))
    page.press("j", control=True)
    page.enter_frame(0)
    page.wait(lambda: page.script("return document.documentElement.lang") == "ja")


def test_the_articles_figures_start_when_asked_and_share_one_download(page):
    page.browser.get(page.site.address + "article.html")
    for number in (2, 1):
        page.browser.switch_to.default_content()
        page.script("document.querySelectorAll('iframe')[arguments[0]].scrollIntoView()", number)
        page.enter_frame(number)
        page.wait(lambda: page.is_shown("picture") and page.is_shown("remedy"))
        assert page.is_shown("start") == page.isolates_frames()
        assert "figure" not in page.browser.find_element("id", "remedy").get_property("href")
        if page.isolates_frames():
            page.browser.find_element("id", "start").click()
            assert page.report() == desktop("example:standard")
    assert sum("annealscope.pack" in request for request in page.site.requests) == page.isolates_frames()


def test_it_fits_a_tablet_and_a_phone(page):
    page.visit("?reads=20")
    for width, height in ((820, 1100), (500, 760)):
        resize(page.browser, width, height)
        page.wait(lambda width=width: page.script("return document.querySelector('canvas').offsetWidth") == width)
        assert page.script("return document.documentElement.scrollWidth") == width


def test_erasing_leaves_nothing_of_the_user(page):
    page.visit("?reads=20")
    page.press("d", control=True)
    stored = "return Object.keys(localStorage).filter(key => key != 'annealscope.hasStarted').length"
    page.wait(lambda: page.script(stored))
    keys = ActionChains(page.browser).key_down(Keys.CONTROL).key_down(Keys.SHIFT).send_keys("x")
    keys.key_up(Keys.SHIFT).key_up(Keys.CONTROL).perform()
    page.wait(lambda: page.browser.current_url == page.site.address)
    page.wait_until_drawn()
    assert page.script(stored) == 0


def test_a_linked_sheet_opens_and_dropped_hand_ins_are_marked_as_on_the_desktop(page):
    sheet = BUILD / "web-test.lab"
    sheet.write_bytes((BUILD.parent / "resources/teaching/formulation.lab").read_bytes())
    page.visit("?file=../web-test.lab&lang=en")
    sheet.unlink()
    page.report()
    page.click((550, 400))
    page.press(Keys.HOME, control=True)
    page.press("# mine" + Keys.ENTER)
    page.wait_for_title("*")
    page.press("s", control=True)
    ActionChains(page.browser).pause(1).send_keys("a" + Keys.ENTER).perform()
    saved = page.downloads / "a.anneal"
    page.wait(lambda: saved.exists() and saved.stat().st_size)
    (page.downloads / "b.anneal").write_bytes(saved.read_bytes())
    command = [BUILD / "bin/annealscope-cli", "mark", page.downloads]
    expected = subprocess.run(command, capture_output=True, check=True).stdout
    assert b"breaks_rule one tie" in expected

    page.drop("a.anneal", saved.read_bytes(), "b.anneal")
    page.wait(lambda: not page.text("message"))
    ActionChains(page.browser).pause(1).perform()
    page.click(SAVE_MARKS_BUTTON)
    ActionChains(page.browser).pause(1).send_keys(Keys.ENTER).perform()
    marks = page.downloads / "marks.csv"
    page.wait(lambda: marks.exists() and marks.read_bytes() == expected)


def test_a_link_fetches_no_file_from_another_site(page):
    other = Site()
    page.browser.get(f"{page.site.address}?lang=en&file={other.address}NOTICES.txt")
    page.wait(lambda: "could not be fetched" in page.text("reason"))
    other.close()
    assert other.requests == []
