// What is drawn over the chart's picture. Each mark is drawn in a space 100 across, about its centre.

/** @import { Card, Counter, Marks, Page, Point } from "./types.js" */
import { svg } from "./dom.js";

const SQUARE = "M-30-38h60q8 0 8 8v60q0 8-8 8h-60q-8 0-8-8v-60q0-8 8-8z";
const CUT_CORNERS = "M-17-40h34l23 23v34l-23 23h-34l-23-23v-34z";
const DAMAGE = ["", "/", "//", "×"];
const [INK, IVORY, BRASS] = ["var(--chart-ink)", "var(--ivory)", "var(--brass)"];

/**
 * @param {Page} page
 * @param {Marks} marks
 * @param {string} seat
 * @param {Card} [card] The open one.
 */
export function drawMarks(page, marks, seat, card) {
  const { cell, outline } = page.chart;
  const own = page.sides[seat].dark;
  /** @type {(point: Point, ...shapes: (Element | false)[]) => Element} */
  const at = ([x, y], ...shapes) =>
    svg("g", { transform: `translate(${x} ${y}) scale(${cell / 100})` }, ...shapes);
  /** @type {(points: Point[], fill: string, opacity: number) => Element} */
  const wash = (points, fill, opacity) =>
    svg("path", {
      fill,
      opacity,
      d: points.map(([x, y]) => `M${outline.map((p) => [x + p[0], y + p[1]]).join("L")}z`).join(""),
    });
  /** @type {(points: Point[], stroke: string, dash?: number) => Element} */
  const line = (points, stroke, dash = 0) =>
    svg("polyline", {
      points: points.join(" "),
      stroke,
      fill: "none",
      "stroke-width": cell * (dash ? 0.05 : 0.08),
      "stroke-dasharray": dash * cell,
      "stroke-linejoin": "round",
    });
  const flights = marks.flights ?? [];
  const taken = new Set(
    [
      ...marks.counters.flatMap((each) => [each.at, ...each.route]),
      ...marks.reports.map((each) => each.at),
    ].map(String),
  );
  return [
    ...(marks.shading ?? []).flatMap(([x, y, weight]) => [
      weight > 0.05 && wash([[x, y]], "var(--suspicion)", weight * 0.4),
      at([x, y], svg("circle", { r: 3 + 7 * weight, fill: "var(--suspicion)", opacity: 0.7 })),
    ]),
    svg("path", { d: boundary(card?.reach ?? [], outline), stroke: own, "stroke-width": cell * 0.06 }),
    ...(marks.goals ?? []).map((goal) =>
      at(goal, svg("path", { d: "M22-12v-32l22 8-22 8", fill: BRASS, stroke: INK, "stroke-width": 3 })),
    ),
    ...marks.tracks.map((track) => line(track.points, page.sides[track.side].dark, 0.08)),
    ...marks.reports.map((report) =>
      at(
        report.at,
        report.bearing !== null &&
          svg("path", {
            d: "M0 0l-70-170h140z",
            transform: `rotate(${report.bearing})`,
            fill: "var(--ember)",
            opacity: 0.25,
          }),
        svg("circle", { r: 27, fill: IVORY, stroke: INK, "stroke-width": 3, opacity: 0.9 }),
        svg("text", { y: 13, "font-size": 40, fill: INK }, report.sign),
        caption(report.caption, 47),
      ),
    ),
    ...marks.counters.flatMap((counter) => [
      line([counter.at, ...counter.route], page.sides[counter.side].dark),
      ...counter.route.map((step, n) =>
        at(
          step,
          svg("circle", { r: 17, fill: page.sides[counter.side].dark }),
          svg("text", { y: 9, "font-size": 26, fill: IVORY }, `${n + 1}`),
        ),
      ),
    ]),
    ...flights.map((flight) => flight.from && line([flight.from, flight.to], own, 0.14)),
    ...stacked(marks.counters, card?.id).map(({ counter, shift, chosen }) =>
      at(
        counter.at,
        svg("g", { transform: `translate(${shift} ${shift})` }, ...drawCounter(page, counter, chosen)),
      ),
    ),
    ...flights.map((flight) =>
      at(
        flight.to,
        svg("circle", { r: 40, fill: "none", stroke: own, "stroke-width": 6 }),
        caption(flight.caption, -42),
      ),
    ),
    ...(card?.offers ?? []).map((offer) => {
      const ring = taken.has(String(offer))
        ? { r: 46, fill: "none", stroke: "var(--brass-dark)" }
        : { r: 20, fill: BRASS, stroke: INK };
      return at(
        offer,
        svg("circle", { ...ring, "fill-opacity": 0.75, "stroke-width": 4, "stroke-dasharray": 7 }),
      );
    }),
  ];
}

/**
 * The path round some spaces: those of their edges that no two of them share.
 * @param {Point[]} centres
 * @param {Point[]} outline
 */
function boundary(centres, outline) {
  return centres
    .flatMap(([x, y]) =>
      outline.map((from, n) => {
        const to = outline[(n + 1) % outline.length];
        const beyond = [x + from[0] + to[0], y + from[1] + to[1]];
        const shared = centres.some((other) => Math.hypot(other[0] - beyond[0], other[1] - beyond[1]) < 4);
        return shared ? "" : `M${x + from[0]} ${y + from[1]}L${x + to[0]} ${y + to[1]}`;
      }),
    )
    .join("");
}

/**
 * Counters that share a space are fanned, with the chosen one on top.
 * @param {Counter[]} counters
 * @param {string} [chosen]
 */
function stacked(counters, chosen) {
  const ordered = [...counters].sort((a, b) => Number(a.name === chosen) - Number(b.name === chosen));
  return ordered.map((counter) => {
    const pile = ordered.filter((other) => String(other.at) === String(counter.at));
    const shift = (pile.indexOf(counter) - (pile.length - 1) / 2) * Math.min(12, 30 / pile.length);
    return { counter, shift, chosen: counter.name === chosen };
  });
}

/**
 * @param {Page} page
 * @param {Counter} counter
 * @param {boolean} chosen
 */
function drawCounter(page, counter, chosen) {
  const { colour, shape } = page.sides[counter.side];
  const name = [...counter.name].slice(0, 8).join("");
  return [
    svg("path", {
      d: shape === "square" ? SQUARE : CUT_CORNERS,
      fill: colour,
      stroke: chosen ? BRASS : IVORY,
      "stroke-width": chosen ? 8 : 3,
    }),
    svg(
      "g",
      { transform: "translate(-32 -26) scale(0.32)", fill: "var(--white)", "fill-rule": "evenodd" },
      ...counter.silhouette.map((d) => svg("path", { d })),
    ),
    svg("text", { y: 22, "font-size": name.length > 6 ? 17 : 22, fill: "var(--white)" }, name),
    counter.damage > 0 &&
      svg("circle", { cx: 32, cy: -32, r: 15, fill: "var(--flame)", stroke: INK, "stroke-width": 2 }),
    svg("text", { x: 32, y: -25, "font-size": 22, fill: INK }, DAMAGE[counter.damage]),
  ];
}

/**
 * @param {string} text
 * @param {number} y
 */
const caption = (text, y) =>
  svg(
    "text",
    { y, "font-size": 23, fill: INK, stroke: IVORY, "stroke-width": 6, "paint-order": "stroke" },
    text,
  );
