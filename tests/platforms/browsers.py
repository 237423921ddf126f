"""A plain file server, and real browsers that look at it."""

import functools
import http.server
import shutil
import threading
from pathlib import Path
from typing import Any

from selenium import webdriver

BUILD = Path(__file__).parents[2] / "build"
BROWSERS = ("chromium", "firefox")


class Site(http.server.ThreadingHTTPServer):
    """Serves a folder with no special header. In build/ the page lies in a folder of its own, as on a course's site."""

    class Files(http.server.SimpleHTTPRequestHandler):
        server: "Site"

        def log_message(self, *_: Any) -> None:
            self.server.requests.append(self.path)

    def __init__(self, folder: Path = BUILD) -> None:
        super().__init__(("127.0.0.1", 0), functools.partial(self.Files, directory=str(folder)))
        self.requests: list[str] = []
        self.address = f"http://127.0.0.1:{self.server_port}/web/"
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def close(self) -> None:
        self.shutdown()
        self.server_close()


def start_browser(name: str, downloads: Path, pixel_ratio: int = 1) -> Any:
    """With a new profile, and a page of 1280x720. Firefox has WebGL only on a display."""
    browser: Any
    if name == "chromium":
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium") or ""
        for flag in ("--no-sandbox", "--enable-unsafe-swiftshader", f"--force-device-scale-factor={pixel_ratio}"):
            options.add_argument(flag)
        options.add_argument("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
        options.add_experimental_option("prefs", {"download.default_directory": str(downloads)})
        browser = webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver")))
    else:
        fox = webdriver.FirefoxOptions()
        fox.binary_location = shutil.which("firefox-esr") or ""
        fox.set_preference("browser.download.folderList", 2)
        fox.set_preference("browser.download.dir", str(downloads))
        fox.set_preference("browser.download.alwaysOpenPanel", False)
        fox.set_preference("layout.css.devPixelsPerPx", str(pixel_ratio))
        fox.set_preference("webgl.force-enabled", True)
        browser = webdriver.Firefox(fox, webdriver.FirefoxService(shutil.which("geckodriver")))
    resize(browser, 1280, 720)
    return browser


def resize(browser: Any, width: int, height: int) -> None:
    frame = browser.execute_script("return [outerWidth - innerWidth, outerHeight - innerHeight]")
    browser.set_window_rect(0, 0, width + frame[0], height + frame[1])
