"""Charts the output of `scrim bench --json`. Usage: chart.py OPENGL.json VULKAN.json CHART.png"""

import json
import sys
from pathlib import Path
from typing import Any

from matplotlib.figure import Figure

METHODS = {"wholeFrameMs": ("Whole frame", "#b4543a"), "jumpFloodMs": ("Jump flood", "#c9962b"),
           "scrimMs": ("Scrim, OpenGL", "#3d4a8c"), "vulkanMs": ("Scrim, Vulkan", "#2f9c8f"),
           "twinsMs": ("Twins alone", "#9aa0a8")}
PANELS = [("width", "characters", 1, "One character"), ("width", "characters", 32, "32 characters"),
          ("characters", "width", 2, "Width 2")]


def plot(axes: Any, rows: list[dict[str, Any]], across: str) -> None:
    places = [row[across] for row in rows]
    for key, (label, color) in METHODS.items():
        axes.loglog(places, [row[key] for row in rows], "o-", label=label, color=color,
                    linewidth=2.5 if label.startswith("Scrim") else 1.5)
    axes.minorticks_off()
    axes.set_xticks(places, places)
    axes.set_xlabel("Outline width, pixels" if across == "width" else "Characters")
    axes.yaxis.set_major_formatter("{x:g}")
    axes.grid(axis="y", color="#e4e4e4")
    axes.spines[["top", "right"]].set_visible(False)


def main() -> None:
    opengl, vulkan = (json.loads(Path(name).read_text())["rows"] for name in sys.argv[1:3])
    rows = [row | {"vulkanMs": other["scrimMs"]} for row, other in zip(opengl, vulkan, strict=True)
            if row["subject"] == "ellipsoids" and row["size"] == "1920x1080"]
    figure = Figure(figsize=(10, 3.6), layout="constrained")
    panels = figure.subplots(1, len(PANELS), sharey=True)
    for axes, (across, fixed, value, title) in zip(panels, PANELS):
        plot(axes, [row for row in rows if row[fixed] == value], across)
        axes.set_title(title)
    panels[0].set_ylabel("GPU ms a frame")
    panels[-1].legend(loc="center left", bbox_to_anchor=(1, 0.5), frameon=False)
    figure.savefig(sys.argv[3], dpi=100)


if __name__ == "__main__":
    main()
