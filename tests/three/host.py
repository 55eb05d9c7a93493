#!/usr/bin/python3 -BS
"""Answers `scrim render` through the three.js package in headless Chromium, for stages of still models on paths.

`share COMMAND...` runs a command in which every `render` uses one browser, and so starts at once.
"""

import argparse
import base64
import json
import os
import socket
import sys
from pathlib import Path

SHARED = "SCRIM_THREE_HOST"


def start_browser():
    """Returns host_browser, whose imports take longer than a shared render does."""
    import site
    site.main()
    sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
    from three import host_browser
    return host_browser


def render(arguments):
    width, height = (int(side) for side in arguments.size.split("x"))
    job = {"stage": str(arguments.stage.resolve()), "look": str(arguments.look.resolve()), "width": width,
           "height": height, "time": arguments.time, "fps": arguments.fps, "pixelRatio": arguments.pixel_ratio}
    if SHARED in os.environ:
        with socket.socket(socket.AF_UNIX) as connection:
            connection.connect(os.environ[SHARED])
            connection.sendall(json.dumps(job).encode() + b"\n")
            result = json.load(connection.makefile())
    else:
        with start_browser().renderer() as answer:
            result = answer(job)
    if "error" in result:
        sys.exit(result["error"])
    arguments.out.write_bytes(base64.b64decode(result["picture"].split(",")[1]))
    if arguments.report:
        arguments.report.write_text(json.dumps({"frames": result["frames"]}))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="name", required=True)
    commands.add_parser("share").add_argument("command", nargs=argparse.REMAINDER)
    options = commands.add_parser("render")
    options.add_argument("stage", type=Path)
    options.add_argument("--look", type=Path, required=True)
    options.add_argument("--out", type=Path, required=True)
    options.add_argument("--report", type=Path)
    options.add_argument("--size", default="1280x720")
    options.add_argument("--time", type=float, default=0)
    options.add_argument("--fps", type=float, default=60)
    options.add_argument("--pixel-ratio", type=float, default=1)
    arguments = parser.parse_args()
    if arguments.name == "share":
        sys.exit(start_browser().share(arguments.command, SHARED))
    render(arguments)


if __name__ == "__main__":
    main()
