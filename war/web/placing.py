"""Puts elements where the floor plan says, as custom properties for seats.css to read."""

from war.table.view.floor_plan import Box, Spot


def at(spot: Spot) -> str:
    return f"--x:{spot.x:.1f}px;--y:{spot.y:.1f}px;--w:{spot.width:.1f}px;--tilt:{spot.tilt:g}deg"


def over(box: Box) -> str:
    return (
        f"--left:{box.left:.1f}px;--top:{box.top:.1f}px;"
        f"--across:{box.width:.1f}px;--down:{box.height:.1f}px"
    )
