/**
 * What the server sends. Points are in the pixels of the chart's picture.
 *
 * @typedef {[number, number]} Point
 * @typedef {{id: string | null, label: string, on: boolean, note: string}} Chip
 * @typedef {{ships: string[], joins: string[], new_name: string}} Regrouping
 * @typedef {{id: string, title: string, note: string, lines: string[], details: string[], folds: boolean,
 *   rows: {label: string, chips: Chip[]}[], takes_taps: boolean, offers: Point[], reach: Point[],
 *   regrouping: Regrouping | null}} Card
 * @typedef {{label: string, text: string}} Answer
 * @typedef {{id: string, title: string, prompt: string, lesson: string, answers: Answer[], cards: Card[],
 *   undo: boolean, redo: boolean, typed: string}} Desk
 * @typedef {{side: string, name: string, at: Point, route: Point[], silhouette: string[], damage: number}} Counter
 * @typedef {{counters: Counter[], tracks: {side: string, points: Point[]}[],
 *   reports: {at: Point, sign: string, caption: string, bearing: number | null}[],
 *   shading?: [number, number, number][], goals?: Point[],
 *   flights?: {from: Point | null, to: Point, caption: string}[]}} Marks
 * @typedef {Marks & {title: string}} Frame
 * @typedef {{name: string, sides: Record<string, {colour: string, dark: string, shape: string}>, turn: string,
 *   shift: string, score: string, desk: Desk, side_cards: Card[], signals: [string, string][],
 *   rolls: {title: string, faces: number[]}[], chart: {size: Point, cell: number, outline: Point[]},
 *   marks: Marks}} Page
 * @typedef {{seat: string, you: string, version: string, saved: boolean, battle: object | null, page: Page,
 *   team: {name: string, cards: string[], finished: boolean}[]}} View
 */
export {};
