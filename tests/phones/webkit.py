"""The system's WebKit, through WebDriver. It has the plainest of `browsing.Page`'s actions."""

import os
import re
import subprocess
from contextlib import ExitStack, contextmanager, suppress

from selenium.common import WebDriverException
from selenium.webdriver import Remote, WebKitGTKOptions
from selenium.webdriver.common.utils import free_port, is_connectable
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.file_detector import UselessFileDetector
from selenium.webdriver.remote.remote_connection import RemoteConnection

from tests.phones.guests import until
from tests.support.system import program, virtual_screen

WIDTH = 450  # the narrowest that its window goes
FIND = """const [selector, pattern] = arguments;
return [...document.querySelectorAll(selector)].find((each) =>
    each.checkVisibility() && !each.matches("[aria-disabled], [inert] *") &&
    [`${each.ariaLabel} ${each.textContent}`, each.textContent].some((words) => words.match(pattern)));"""
LISTEN = """window.faults = [];
addEventListener("error", ({ message }) => faults.push(message));
addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));"""


@contextmanager
def webkit(folder):
    """Gives a function that opens a page. Each is a browser of its own."""
    path = program("WebKitWebDriver", "webkit2gtk-driver")
    with ExitStack() as running:

        def open_page(url, token=None):
            settings = {"DISPLAY": running.enter_context(virtual_screen("800x900")), "HOME": str(folder)}
            settings |= {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1", "PATH": os.defpath}
            command = [path, "--host=127.0.0.1", f"--port={(port := free_port())}"]
            server = running.enter_context(subprocess.Popen(command, env=settings, stderr=subprocess.DEVNULL))
            running.callback(server.terminate)
            until(lambda: is_connectable(port, "127.0.0.1"))
            connection = RemoteConnection(client_config=ClientConfig(f"http://127.0.0.1:{port}"))
            driver = running.enter_context(Remote(connection, options=WebKitGTKOptions()))
            return WebKitPage(driver, url, token)

        yield open_page


class WebKitPage:
    def __init__(self, driver, url, token):
        self.driver, driver.file_detector = driver, UselessFileDetector()  # its files are this machine's
        driver.set_window_size(WIDTH, 760)
        if token:
            driver.get(f"{url}icon.svg")
            driver.execute_script("localStorage.token = arguments[0]", token)
        driver.get(url)
        driver.execute_script(LISTEN)

    @property
    def faults(self):
        return self.driver.execute_script("return faults")

    def _find(self, selector, text):
        pattern = text.pattern if isinstance(text, re.Pattern) else re.escape(text)
        return until(lambda: self.driver.execute_script(FIND, selector, pattern))

    def _field(self, label):
        return self._find("label", label).find_element("css selector", "input, select, textarea")

    def _click(self, selector, text):
        """Again, as a person would, if the page changed just then."""

        def heeded():
            with suppress(WebDriverException):
                control = self._find(selector, text)
                watch = "heard = false; arguments[0].addEventListener('click', () => (heard = true))"
                self.driver.execute_script(
                    f"{watch}; arguments[0].scrollIntoView({{block: 'center'}})", control
                )
                control.click()
                return self.driver.execute_script("return heard")

        until(heeded)

    def taps(self, *names):
        for name in names:
            self._click("main button", name)

    def opens(self, tab):
        self._click("nav button", tab)

    def unfolds(self, heading):
        self._click("summary", heading)

    def fills(self, label, text):
        field = self._field(label)
        field.clear()
        field.send_keys(text)

    def chooses(self, label, value):
        self._field(label).find_element("css selector", f"option[value='{value}']").click()

    def uploads(self, label, path):
        self._field(label).send_keys(str(path))

    def reloads(self):
        assert self.faults == []
        self.driver.refresh()
        self.driver.execute_script(LISTEN)

    def joins(self, name):
        self.fills("Your", name)
        self.taps("Join")
        self._find("header", name)

    def sees(self, text):
        self._find("main", text)
        assert self.driver.execute_script("return main.scrollWidth <= main.clientWidth")

    def has_score(self, score):
        self._find("header .score", f"Your score: {score} ")
