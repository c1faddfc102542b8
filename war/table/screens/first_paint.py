"""A game's title, faces and decks as JSON, for static/first-paint.js to show on the next visit."""

import json

from war.table.screens.frame import LONG_TITLE
from war.table.view.floor_plan import Plan, Spot
from war.table.view.view import View


def first_paint(slot: str, view: View, plan: Plan, size: tuple[float, float]) -> str:
    """Writes the JSON.

    Places are shares of the felt's `size`, so they also fit a window that has since changed.
    """
    layout, (across, down) = view.layout, (100 / length for length in size)

    def placed(spot: Spot) -> str:
        width = f"min({spot.width * across:.1f}cqw,{spot.width * down:.1f}cqh)"
        return f"--x:{spot.x * across:.1f}cqw;--y:{spot.y * down:.1f}cqh;--w:{width}"

    seats = [
        {
            "character": who.character,
            "name": who.tag,
            "isHere": who.is_here,
            "plate": f"{placed(home.character)};--room:{home.name_room * across:.0f}cqw",
            "deck": placed(home.piles[0]),
        }
        for who, home in zip(layout.seats, plan.homes, strict=True)
    ]
    box = plan.middle
    mat = (
        f"--left:{box.left * across:.1f}cqw;--top:{box.top * down:.1f}cqh;"
        f"--across:{box.width * across:.1f}cqw;--down:{box.height * down:.1f}cqh"
    )
    app = {"mode": layout.mode, "tools": "adults" if layout.mode == "little" else "menu mute"}
    flags = {"hasTrack": layout.finish_line, "hasChoices": layout.has_choices}
    app |= {name: "" for name, is_set in flags.items() if is_set}
    title = {"title": layout.title, "isLong": len(layout.title) > LONG_TITLE}
    return json.dumps({"slot": slot, **title, "app": app, "mat": mat, "seats": seats})
