"""The floor plan for those who read from the right: seat 0 comes first, on that side.

Only places change sides. The cards of one showing lie as their sum or number is written.
"""

from war.table.view.floor_plan import Box, Home, Plan, Spot


def mirrored(plan: Plan, width: float) -> Plan:
    def box(each: Box) -> Box:
        return each._replace(left=width - each.left - each.width)

    def spot(each: Spot) -> Spot:
        return each._replace(x=width - each.x)

    def home(each: Home) -> Home:
        return each._replace(
            box=box(each.box),
            character=spot(each.character),
            piles=tuple(map(spot, each.piles)),
            stars=box(each.stars),
        )

    return plan._replace(
        homes=tuple(map(home, plan.homes)),
        middle=box(plan.middle),
        showings=tuple(map(box, plan.showings)),
        pot=box(plan.pot),
    )
