"""Times Scrim's WebGL2 build beside three.js's OutlinePass and postprocessing's OutlineEffect.

`./dev bench peers` runs it. Each contender's picture is left in build-web/peers.
"""

import base64
from typing import Any

from platforms.browser import Browser, browse
from support.programs import ROOT

SITE = ROOT / "build-web/peers"
PEERS = ("OutlinePass", "OutlineEffect")
ROCKS_BY_LEVEL = {"small": 20, "large": 2000}


def measure(browser: Browser, contender: str, level: str, characters: int, profile: bool = False) -> Any:
    """What measure.js gives."""
    browser.open("index.html")
    setting = {"characterCount": characters, "rockCount": ROCKS_BY_LEVEL[level], "width": 1920, "height": 1080,
               "frames": 7, "profile": profile}
    result = browser.evaluate("import('./measure.js').then((file) => file.measure(...arguments))", contender, setting)
    (SITE / f"{contender}-{level}-{characters}.png").write_bytes(base64.b64decode(result["picture"].split(",")[1]))
    if (complaints := browser.complaints()) or result["changedPixels"] < 100 * characters:
        raise SystemExit(f"{contender} did not draw properly: {result['changedPixels']} pixels changed. {complaints}")
    return result


def main() -> None:
    print("| Level | Characters | Scrim | " + " | ".join(PEERS) + " |\n|---|---|---|---|---|")
    profiles: dict[int, list[float]] = {}
    with browse(SITE) as browser:
        for level in ROCKS_BY_LEVEL:
            for characters in (1, 32):
                ours = measure(browser, "Scrim", level, characters, profile=characters not in profiles)
                profiles.setdefault(characters, ours["profile"])
                times = [measure(browser, peer, level, characters)["milliseconds"] for peer in PEERS]
                cells = " | ".join(f"{time:.0f} ms ({time / ours['milliseconds']:.1f}x)" for time in times)
                print(f"| {level} | {characters} | {ours['milliseconds']:.1f} ms | {cells} |", flush=True)
        print(f"\nChromium {browser.driver.capabilities['browserVersion']}, {ours['device']}")
    for characters, times in profiles.items():
        print(f"Scrim's programs in order for {characters}, waiting after each draw:",
              *(f"{time:.1f}" for time in times), "ms")


if __name__ == "__main__":
    main()
