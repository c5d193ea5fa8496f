"""The diagram from which the players set out their miniatures, on paper."""

from shipwreck.reports.campaign.table_plan import HULL, NEEDLE, NOTHING_IN_SIGHT, TablePlan
from shipwreck.reports.printing.pages import BLACK, HEADING, MARGIN, NOTE, SMALL, STRONG, WHITE, Pages
from shipwreck.rules.campaign.setting import Setting

_ROW, _HALF_RULER = 11, 24


def set_up(pages: Pages, setting: Setting, plan: TablePlan) -> None:
    height = _ROW * max(2, plan.rows)
    pages.heading("Set out the table", height + 6)
    middle, room = complex(MARGIN + pages.width / 2, pages.y + height / 2), pages.width / 2 - _HALF_RULER - 14
    pages.pen(0.35)
    pages.line(middle - _HALF_RULER, middle + _HALF_RULER)
    pages.write(middle - 3.5j, plan.distance, HEADING, 2 * _HALF_RULER, align=0.5)
    pages.write(middle + 3j, plan.miles, SMALL, align=0.5)
    for (side, placings), way in zip(plan.ends, (-1, 1), strict=True):
        end, name, align = middle + way * _HALF_RULER, setting.side(side).name, way < 0
        pages.line(end - height * 0.4j, end + height * 0.4j)
        lines = [(f"{name}: {p.groups}", f"heading {p.heading}") for p in placings]
        for n, (title, note) in enumerate(lines or [(name, NOTHING_IN_SIGHT)]):
            at = end + way * 7 + (n - (max(1, len(lines)) - 1) / 2) * _ROW * 1j
            if placings:
                hull = (at + 4.5 * corner * placings[n].direction for corner in HULL)
                pages.shape(hull, BLACK if way < 0 else WHITE)
            pages.write(at + way * 7 - 2j, title, STRONG, room, align)
            pages.write(at + way * 7 + 2j, note, SMALL, room, align)
    compass = complex(MARGIN + pages.width - 13, pages.y - 2)
    pages.shape((compass + 3 * corner * plan.north for corner in NEEDLE), BLACK, outline=False)
    pages.write(compass + 4, "North", SMALL)
    pages.y += height
    pages.paragraph(f"Scale: {plan.scale}. It can be changed in the window's Settings.", NOTE)
