"""Times Scrim's WebGL2 build beside three.js's OutlinePass and postprocessing's OutlineEffect.

`./dev bench peers` runs it. Each contender's picture is left in build-web/peers.
"""

import base64

from platforms.browser import Browser, browse
from support.programs import ROOT

SITE = ROOT / "build-web/peers"
CONTENDERS = ("Scrim", "OutlinePass", "OutlineEffect")
ROCKS_BY_LEVEL = {"small": 20, "large": 2000}


def measure(browser: Browser, contender: str, level: str, characters: int) -> tuple[float, str]:
    """The milliseconds that it adds to a frame, and the device's name."""
    browser.open("index.html")
    setting = {"characterCount": characters, "rockCount": ROCKS_BY_LEVEL[level], "width": 1920, "height": 1080,
               "frames": 9}
    result = browser.evaluate("import('./measure.js').then((module) => module.measure(...arguments))", contender, setting)
    (SITE / f"{contender}-{level}-{characters}.png").write_bytes(base64.b64decode(result["picture"].split(",")[1]))
    if (complaints := browser.complaints()) or result["changedPixels"] < 100 * characters:
        raise SystemExit(f"{contender} did not draw properly: {result['changedPixels']} pixels changed. {complaints}")
    return result["milliseconds"], result["device"]


def main() -> None:
    print("| Level | Characters | " + " | ".join(CONTENDERS) + " |\n|---|---|---|---|---|")
    with browse(SITE) as browser:
        for level in ROCKS_BY_LEVEL:
            for characters in (1, 32):
                (ours, device), *peers = [measure(browser, name, level, characters) for name in CONTENDERS]
                cells = " | ".join(f"{time:.0f} ms ({time / ours:.1f}x)" for time, _ in peers)
                print(f"| {level} | {characters} | {ours:.1f} ms | {cells} |", flush=True)
        print(f"\nChromium {browser.driver.capabilities['browserVersion']}, {device}")


if __name__ == "__main__":
    main()
