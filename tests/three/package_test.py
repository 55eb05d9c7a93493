"""The three.js package in Chromium, and a smaller set in Firefox. `./dev web` runs it.

Each function that twins.js, use.js and renderers.js export is a test, and all run in one page.
"""

import re
import unittest
from pathlib import Path

from platforms.browser import chromium, firefox
from support.programs import ROOT

SITE = ROOT / "build-web"
IN_FIREFOX = {"everyKindOfCanvas", "skinAndMorphsFollowThePoseWithoutWalkingVertices", "materialsCutAndCullTheirTwins",
              "railsAreReadRestoredAndQueried", "threesComposer", "thePostPassGradesAndBlurs", "pmndrsComposer"}
RUN = "import(arguments[0]).then((file) => file[arguments[1]]()).then(() => '', (error) => `${error}\\n${error.stack}`)"


class InOnePage:
    @classmethod
    def setUpClass(cls):
        cls.browser = cls.enterClassContext(cls.launch(SITE))
        cls.browser.open("tests/three/page.html")


class Chromium(InOnePage, unittest.TestCase):
    launch = staticmethod(chromium)


class Firefox(InOnePage, unittest.TestCase):
    launch = staticmethod(firefox)


def add_tests(file):
    for name in re.findall(r"^export async function (\w+)", Path(__file__).with_name(file).read_text(), re.MULTILINE):
        def test(self, name=name):
            failure, complaints = self.browser.evaluate(RUN, f"/tests/three/{file}", name), self.browser.complaints()
            if failure or complaints:
                self.fail("\n".join([failure, *complaints]))

        for suite in (Chromium, Firefox) if name in IN_FIREFOX else (Chromium,):
            setattr(suite, f"test_{name}", test)


for each in ("twins.js", "use.js", "renderers.js"):
    add_tests(each)

if __name__ == "__main__":
    unittest.main()
