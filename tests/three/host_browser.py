"""The browser behind host.py."""

import json
import os
import socketserver
import subprocess
import tempfile
import threading
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote

from platforms.browser import chromium
from support.programs import ROOT

SITE = ROOT / "build-web"
RENDER = "import('./host.js').then((host) => host.render(arguments[0])).catch((error) => ({error: error.message}))"


@contextmanager
def renderer():
    """Gives a function from a job to its result."""
    with chromium(SITE) as browser:
        browser.open("tests/three/page.html")

        def answer(job):
            with tempfile.TemporaryDirectory(dir=SITE / "tests") as folder:
                for key in ("stage", "look"):
                    file = Path(job[key])
                    Path(folder, key).symlink_to(file.parent)
                    job[key] = quote(f"/{Path(folder, key, file.name).relative_to(SITE)}")
                result = browser.evaluate(RENDER, job)
            complaints = browser.complaints()
            return {"error": "\n".join(complaints)} if complaints and "error" not in result else result

        yield answer


def share(command, variable):
    """Runs the command with a socket that takes jobs, named in the environment variable. Returns its exit code."""
    with renderer() as answer, tempfile.TemporaryDirectory() as folder:
        class Handler(socketserver.StreamRequestHandler):
            def handle(self):
                self.wfile.write(json.dumps(answer(json.loads(self.rfile.readline()))).encode())

        with socketserver.UnixStreamServer(f"{folder}/host", Handler) as server:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            code = subprocess.call(command, env={**os.environ, variable: server.server_address})
            server.shutdown()
    return code
