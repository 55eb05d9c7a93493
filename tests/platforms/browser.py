"""Headless Chromium and Firefox with WebGL2 in software, and a folder served to them on this machine."""

import functools
import json
import os
import shutil
import socket
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from selenium import webdriver
from selenium.webdriver.chrome.service import Service

PATIENCE = 900  # seconds
CHROMIUM_FLAGS = [
    "--headless", "--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-gpu-watchdog",
    "--window-size=1400,1000", "--disable-dev-shm-usage", "--no-first-run", "--disable-quic", "--disable-sync",
    "--disable-background-networking", "--disable-component-update",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
FIREFOX_PREFERENCES = {
    "marionette.port": 0, "webgl.force-enabled": True, "devtools.console.stdout.content": True,
    # It looks up no name, and has no reason to.
    "network.dns.disabled": True, "network.trr.mode": 5, "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False, "network.connectivity-service.enabled": False,
    "app.update.enabled": False, "app.normandy.enabled": False, "extensions.update.enabled": False,
    "extensions.systemAddon.update.enabled": False, "media.gmp-manager.updateEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False, "datareporting.healthreport.uploadEnabled": False,
    "datareporting.usage.uploadEnabled": False, "toolkit.telemetry.enabled": False, "dom.push.enabled": False,
    "browser.safebrowsing.malware.enabled": False, "browser.safebrowsing.phishing.enabled": False,
    "browser.region.network.url": "", "services.settings.server": "data:,#remote-settings-dummy/v1",
    "browser.newtabpage.enabled": False, "browser.startup.page": 0}


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: Any) -> None:
        pass


@contextmanager
def serve(folder: Path) -> Iterator[str]:
    """Gives the folder's address."""
    with ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(QuietHandler, directory=str(folder))) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


class Chromium:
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
def chromium(folder: Path) -> Iterator[Chromium]:
    options = webdriver.ChromeOptions()
    for flag in CHROMIUM_FLAGS + (["--no-sandbox"] if os.geteuid() == 0 else []):
        options.add_argument(flag)  # type: ignore[no-untyped-call]
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    service = Service(shutil.which("chromedriver") or "chromedriver")
    with serve(folder) as origin, webdriver.Chrome(service=service, options=options) as driver:
        driver.set_script_timeout(PATIENCE)
        yield Chromium(driver, origin)


class Firefox:
    """As Chromium. Debian has no geckodriver, so this speaks Marionette, the protocol behind it."""

    def __init__(self, connection: socket.socket, origin: str, log: Path) -> None:
        self._stream = connection.makefile("rwb")
        self._origin = origin
        self._log = log
        self._lines_seen = 0
        self._receive()
        self.command("NewSession", timeouts={"script": PATIENCE * 1000})

    def _receive(self) -> Any:
        length = b""
        while (byte := self._stream.read(1)).isdigit():
            length += byte
        return json.loads(self._stream.read(int(length)))

    def command(self, name: str, **parameters: object) -> Any:
        message = json.dumps([0, 1, f"WebDriver:{name}", parameters]).encode()
        self._stream.write(b"%d:%b" % (len(message), message))
        self._stream.flush()
        _, _, error, result = self._receive()
        if error:
            raise AssertionError(f"{error['message']}\n{error['stacktrace']}")
        return result.get("value")

    def open(self, page: str) -> None:
        self.command("Navigate", url=f"{self._origin}/{page}")

    def evaluate(self, expression: str, *arguments: object) -> Any:
        # The page's own eval, since a script's sandbox has no import map.
        script = f"(function () {{ return {expression}; }})(...{json.dumps(arguments)})"
        return self.command("ExecuteScript", script="return window.eval(arguments[0])", args=[script], sandbox=None)

    def complaints(self) -> list[str]:
        """The console's errors since the last call. WebGL's are not among them: a page must ask getError()."""
        lines = self._log.read_text(errors="replace").splitlines()[self._lines_seen:]
        self._lines_seen += len(lines)
        return [line for line in lines if line.startswith("console.error") and "THREE" in line]


@contextmanager
def firefox(folder: Path) -> Iterator[Firefox]:
    """It needs a display for WebGL, though it shows no window."""
    with serve(folder) as origin, tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        Path(profile, "user.js").write_text("".join(
            f"user_pref({json.dumps(key)}, {json.dumps(value)});\n" for key, value in FIREFOX_PREFERENCES.items()))
        log, port = Path(profile, "console.log"), Path(profile, "MarionetteActivePort")
        command = ["firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", profile]
        environment = {**os.environ, "HOME": profile, "MOZ_CRASHREPORTER_DISABLE": "1",
                       "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
        with log.open("w") as file, subprocess.Popen(command, stdout=file, stderr=file, env=environment) as process:
            try:
                deadline = time.monotonic() + PATIENCE
                while not (port.exists() and port.read_text()):
                    if process.poll() is not None or time.monotonic() > deadline:
                        raise AssertionError(f"Firefox did not start:\n{log.read_text()}")
                    time.sleep(0.1)
                with socket.create_connection(("127.0.0.1", int(port.read_text())), PATIENCE) as connection:
                    yield Firefox(connection, origin, log)
            finally:
                process.terminate()
