"""What scrim.h declares."""

import re

from support.programs import ROOT

HEADER = (ROOT / "core/c/include/scrim/scrim.h").read_text()
# By name: what each returns, and its parameters.
FUNCTIONS = {name: (result, re.split(r",\s*", parameters))
             for result, name, parameters in re.findall(r"^SCRIM_API ([^(]+) (scrim_\w+)\(([^;]*)\);", HEADER, re.M)}
