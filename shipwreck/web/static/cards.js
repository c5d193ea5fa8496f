// Cards, with their chips. The server says what is on offer, and what a press does.

/** @import { Card, Regrouping } from "./types.js" */
import { button, html } from "./dom.js";

/** @typedef {(change: object) => Promise<unknown>} Edit */

/**
 * The ships that are ticked, and the name typed, while a group is being split. It outlasts a redraw.
 * @type {{card: string, ships: Set<string>, name: string} | null}
 */
let splitting = null;

/**
 * @param {Card} card
 * @param {{open: boolean, holder?: string, choose: () => void, edit: Edit, redraw: () => void, more?: Node | false}} how
 */
export function drawCard(card, { open, holder, choose, edit, redraw, more }) {
  const note = [holder, card.note].filter(Boolean).join(" · ");
  const head = [
    html("b", {}, card.title),
    html("span", {}, note),
    ...card.lines.map((line) => html("small", {}, line)),
  ];
  const shown = open || !card.folds;
  const rows = card.rows.map((row) =>
    html(
      "div",
      { class: "row" },
      row.label.trim() && html("small", {}, row.label),
      ...row.chips.map((chip) =>
        button(
          [chip.label, chip.note && html("small", {}, chip.note)],
          chip.id !== null && (() => edit({ press: chip.id })),
          {
            "aria-pressed": String(chip.on),
          },
        ),
      ),
    ),
  );
  return html(
    "div",
    { class: open ? "card open" : "card", "data-card": card.id },
    card.folds
      ? button(head, choose, { class: "head", "aria-expanded": String(open) })
      : html("div", { class: "head" }, ...head),
    ...(shown ? rows : []),
    shown && card.regrouping && drawRegrouping(card.id, card.regrouping, edit, redraw),
    shown && more,
    ...(shown ? card.details.map((line) => html("small", {}, line)) : []),
  );
}

/**
 * @param {string} card
 * @param {Regrouping} regrouping
 * @param {Edit} edit
 * @param {() => void} redraw
 */
function drawRegrouping(card, { ships, joins, new_name }, edit, redraw) {
  /** @param {typeof splitting} state */
  const become = (state) => {
    splitting = state;
    redraw();
  };
  if (splitting?.card !== card)
    return button("Split or merge", () => become({ card, ships: new Set(), name: new_name }));
  const state = splitting;
  const ticked = ships.filter((ship) => state.ships.has(ship));
  /** @type {(into: string, moving: string[]) => Promise<unknown>} */
  const move = async (into, moving) => (await edit({ into, ships: moving })) && become(null);
  const name = html("input", {
    type: "text",
    "aria-label": "Name of the new group",
    value: state.name,
    maxlength: 40,
  });
  name.oninput = () => (state.name = name.value);
  const toggle = (/** @type {string} */ ship) => {
    if (!state.ships.delete(ship)) state.ships.add(ship);
    redraw();
  };
  return html(
    "div",
    { class: "row" },
    html("small", {}, "Tick the ships that leave"),
    ...ships.map((ship) =>
      button(ship, () => toggle(ship), { "aria-pressed": String(state.ships.has(ship)) }),
    ),
    html("small", {}, "They form a new group"),
    name,
    button("Form it", () => move(state.name, ticked)),
    joins.length > 0 && html("small", {}, ticked.length ? "Or they join" : "Or the whole group joins"),
    ...joins.map((other) => button(`Join ${other}`, () => move(other, ticked.length ? ticked : ships))),
    button("Cancel", () => become(null)),
  );
}
