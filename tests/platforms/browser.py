"""Headless Chromium with WebGL2 on its software rasteriser, and a folder served to it on this machine."""

import functools
import os
import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from selenium import webdriver
from selenium.webdriver.chrome.service import Service

FLAGS = ["--headless", "--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-gpu-watchdog",
         "--window-size=1400,1000", "--disable-dev-shm-usage", "--no-first-run", "--disable-quic", "--disable-sync",
         "--disable-background-networking", "--disable-component-update",
         "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: Any) -> None:
        pass


class Browser:
    def __init__(self, driver: Any, origin: str) -> None:
        self.driver = driver
        self._origin = origin

    def open(self, page: str) -> None:
        self.driver.get(f"{self._origin}/{page}")

    def evaluate(self, expression: str, *arguments: object) -> Any:
        """The expression's value, awaited if it is a promise. It may use `arguments`."""
        return self.driver.execute_script(f"return {expression}", *arguments)

    def complaints(self) -> list[str]:
        """The console's errors and WebGL's since the last call."""
        return [entry["message"] for entry in self.driver.get_log("browser")
                if entry["level"] == "SEVERE" or "INVALID_" in entry["message"]]


@contextmanager
def browse(folder: Path) -> Iterator[Browser]:
    options = webdriver.ChromeOptions()
    for flag in FLAGS + (["--no-sandbox"] if os.geteuid() == 0 else []):
        options.add_argument(flag)  # type: ignore[no-untyped-call]
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    service = Service(shutil.which("chromedriver") or "chromedriver")
    handler = functools.partial(QuietHandler, directory=str(folder))
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        with webdriver.Chrome(service=service, options=options) as driver:
            driver.set_script_timeout(900)
            yield Browser(driver, f"http://127.0.0.1:{server.server_port}")
        server.shutdown()
