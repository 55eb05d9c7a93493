"""Times Scrim's three.js package beside three.js's OutlinePass and postprocessing's OutlineEffect.

`./dev bench peers` runs it. Each contender's picture is left in build-web/peers.
"""

import base64
from typing import Any

from platforms.browser import Chromium, chromium
from support.programs import ROOT

SITE = ROOT / "build-web"
PAGE = "tests/three/page.html"
PEERS = ("OutlinePass", "OutlineEffect")
ROCKS_BY_LEVEL = {"small": 20, "large": 2000}


def measure(browser: Chromium, contender: str, level: str, characters: int, profile: bool = False) -> Any:
    """What measure.js gives."""
    browser.open(PAGE)
    setting = {"characterCount": characters, "rockCount": ROCKS_BY_LEVEL[level], "width": 1920, "height": 1080,
               "frames": 3 if contender == "OutlinePass" else 7, "profile": profile}
    script = "import('/tests/peers/measure.js').then((file) => file.measure(...arguments))"
    result = browser.evaluate(script, contender, setting)
    picture = base64.b64decode(result["picture"].split(",")[1])
    (SITE / f"peers/{contender}-{level}-{characters}.png").write_bytes(picture)
    if (complaints := browser.complaints()) or result["changedPixels"] < 100 * characters:
        raise SystemExit(f"{contender} did not draw properly: {result['changedPixels']} pixels changed. {complaints}")
    return result


def allocations(browser: Chromium, frames: int = 500) -> dict[str, float]:
    """The bytes that each of the package's own functions allocates in a warm frame."""
    browser.open(PAGE)
    browser.evaluate("import('/tests/peers/garbage.js').then((file) => void (window.play = file.play))")
    browser.evaluate("play(arguments[0])", 3 * frames)
    collected = {"includeObjectsCollectedByMajorGC": True, "includeObjectsCollectedByMinorGC": True}
    browser.driver.execute_cdp_cmd("HeapProfiler.startSampling", {"samplingInterval": 64, **collected})
    browser.evaluate("play(arguments[0])", frames)
    nodes = [(browser.driver.execute_cdp_cmd("HeapProfiler.stopSampling", {})["profile"]["head"], "")]
    found: dict[str, float] = {}
    for node, owner in nodes:
        # What a built-in function allocates is its caller's.
        if url := node["callFrame"]["url"]:
            owner = f"{url.rsplit('/', 1)[1]} {node['callFrame']['functionName']}" if "/package/" in url else ""
        nodes += [(child, owner) for child in node["children"]]
        if owner and node["selfSize"]:
            found[owner] = found.get(owner, 0) + node["selfSize"] / frames
    return found


def main() -> None:
    (SITE / "peers").mkdir(exist_ok=True)
    print("| Level | Characters | Scrim | " + " | ".join(PEERS) + " |\n|---|---|---|---|---|")
    profiles: dict[int, list[float]] = {}
    with chromium(SITE) as browser:
        for level in ROCKS_BY_LEVEL:
            for characters in (1, 32):
                ours = measure(browser, "Scrim", level, characters, profile=characters not in profiles)
                profiles.setdefault(characters, ours["profile"])
                times = [measure(browser, peer, level, characters)["milliseconds"] for peer in PEERS]
                cells = " | ".join(f"{time:.0f} ms ({time / ours['milliseconds']:.1f}x)" for time in times)
                print(f"| {level} | {characters} | {ours['milliseconds']:.1f} ms | {cells} |", flush=True)
        print(f"\nChromium {browser.driver.capabilities['browserVersion']}, {ours['device']}")
        found = allocations(browser)
        print(f"A warm frame allocates {sum(found.values()):.0f} bytes in the package's JavaScript:",
              {owner: round(size) for owner, size in found.items() if size >= 1})
    for characters, times in profiles.items():
        print(f"Scrim's programs in order for {characters}, waiting after each draw:",
              *(f"{time:.1f}" for time in times), "ms")


if __name__ == "__main__":
    main()
