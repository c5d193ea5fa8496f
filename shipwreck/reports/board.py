"""A map as text and as JSON, to show how it was read."""

from shipwreck.rules.board import Board, Grid, Layout, Space, Terrain, column_letters, space_name
from shipwreck.rules.zones import Chart, ZoneChart

_MARKS = {Terrain.DEEP: ".", Terrain.SHALLOW: "~", Terrain.LAND: "#"}


def board_json(board: Chart) -> dict[str, object]:
    if isinstance(board, ZoneChart):
        return _zones_json(board)
    lanes = {space: lane.name for lane in reversed(board.lanes) for space in lane.spaces}
    spaces = {
        space: {
            "terrain": board.terrain_at(space).value,
            "lane": lanes.get(space),
            "neighbours": sorted(board.neighbours[space]),
        }
        for space in board.cells
    }
    return {"grid": board.layout.grid.value, "spaces": spaces}


def board_text(board: Chart) -> str:
    """A lettered grid, its key and the lanes. A lane's number follows the terrain mark of its spaces."""
    if isinstance(board, ZoneChart):
        return _zones_text(board)
    key = "   ".join(f"{mark} {terrain}" for terrain, mark in _MARKS.items())
    lanes = [
        f"  {number} {lane.name} ({lane.side}): {', '.join(lane.spaces)}"
        for number, lane in enumerate(board.lanes, 1)
    ]
    lines = [_title(board.layout), "", *_grid(board), "", f"Key: {key}", "Lanes:" if lanes else "No lanes."]
    return "\n".join(line.rstrip() for line in lines + lanes)


def _zones_json(chart: ZoneChart) -> dict[str, object]:
    spaces = {
        name: {"terrain": Terrain.DEEP.value, "lane": None, "neighbours": sorted(neighbours)}
        for name, neighbours in chart.neighbours.items()
    }
    return {"grid": "zones", "spaces": spaces, "ports": {port.name: port.zone for port in chart.ports}}


def _zones_text(chart: ZoneChart) -> str:
    lines = [f"Sea zones: {len(chart.zones)}. Ports: {len(chart.ports)}."]
    for name, neighbours in sorted(chart.neighbours.items()):
        lines += ["", name, f"  Neighbours: {', '.join(sorted(neighbours)) or 'none'}"]
        if ports := sorted(port.name for port in chart.ports if port.zone == name):
            lines.append(f"  Ports: {', '.join(ports)}")
    return "\n".join(lines)


def _title(layout: Layout) -> str:
    title = f"{layout.grid.capitalize()} grid, {layout.columns} across by {layout.rows} down"
    if layout.grid is Grid.SQUARE:
        return f"{title}."
    if layout.stagger_axis == "x":
        return (
            f"{title}. Columns {'B, D' if layout.stagger_odd else 'A, C'} and so on lie half a space lower."
        )
    return (
        f"{title}. Rows {'2, 4' if layout.stagger_odd else '1, 3'} and so on lie half a space to the right."
    )


def _grid(board: Board) -> list[str]:
    layout, marks = board.layout, _marks(board)
    letters = [column_letters(column) for column in range(layout.columns)]
    widest = max(len(text) for text in (*letters, *marks.values()))
    width = 4 if widest < 4 else 6  # Even, so that a hex row can move by half.
    margin = len(str(layout.rows))

    def line(label: object, cells: list[str], indent: int = 0) -> str:
        return f"{label:>{margin}}  {' ' * indent}{''.join(cell.ljust(width) for cell in cells)}"

    lines = [line("", letters)]
    for row in range(layout.rows):
        cells = [marks[space_name(column, row)] for column in range(layout.columns)]
        if layout.grid is Grid.HEX and layout.stagger_axis == "x":
            lower = [layout.origin(column, 0)[1] > 0 for column in range(layout.columns)]
            lines.append(line(row + 1, ["" if low else cell for cell, low in zip(cells, lower, strict=True)]))
            lines.append(line("", [cell if low else "" for cell, low in zip(cells, lower, strict=True)]))
        else:
            lines.append(line(row + 1, cells, width // 2 if layout.origin(0, row)[0] else 0))
    return lines


def _marks(board: Board) -> dict[Space, str]:
    numbered = list(enumerate(board.lanes, 1))
    numbers = {space: str(number) for number, lane in reversed(numbered) for space in lane.spaces}
    return {space: _MARKS[board.terrain_at(space)] + numbers.get(space, "") for space in board.cells}
