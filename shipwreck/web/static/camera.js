// Pinching, panning and tapping the chart.

/** @import { Point } from "./types.js" */

/** Pixels that a finger may slip and still be tapping. */
const SLIP = 10;
/** Pixels across a space that is easy to tap. */
const TARGET = 44;

export class Camera {
  /** @type {Map<number, Point>} */
  #fingers = new Map();
  #travel = 0;
  #scale = 0;
  /** The scale that was asked for. The whole chart is the least that is shown. */
  #wanted = 0;
  /** @type {Point} */
  #centre;
  #element;
  #size;
  #cell;

  /**
   * @param {Element} element
   * @param {Point} size
   * @param {number} cell
   * @param {(at: Point) => void} tap
   */
  constructor(element, size, cell, tap) {
    this.#element = element;
    this.#size = size;
    this.#cell = cell;
    this.#centre = [size[0] / 2, size[1] / 2];
    const target = /** @type {SVGElement} */ (element);
    target.onpointerdown = (event) => {
      target.setPointerCapture(event.pointerId);
      this.#travel = this.#fingers.size ? Infinity : 0;
      this.#fingers.set(event.pointerId, [event.clientX, event.clientY]);
    };
    target.onpointermove = (event) => this.#move(event);
    target.onpointercancel = (event) => this.#fingers.delete(event.pointerId);
    target.onpointerup = (event) => {
      if (this.#fingers.delete(event.pointerId) && this.#travel < SLIP)
        tap(this.#at([event.clientX, event.clientY]));
    };
    target.onwheel = (event) => {
      event.preventDefault();
      this.zoom(event.deltaY < 0 ? 1.2 : 1 / 1.2, [event.clientX, event.clientY]);
    };
    new ResizeObserver(() => this.#settle()).observe(element);
  }

  /**
   * @param {number} factor
   * @param {Point} [about] A place on the screen that is to stay where it is.
   */
  zoom(factor, about) {
    const before = about && this.#at(about);
    this.#wanted = this.#scale * factor;
    this.#settle();
    if (about && before) {
      const after = this.#at(about);
      this.#pan(before[0] - after[0], before[1] - after[1]);
    }
  }

  /**
   * Bring a point well into view, close enough for its neighbours to be tapped.
   * @param {Point} point
   */
  reveal(point) {
    this.#wanted = Math.max(this.#wanted, TARGET / this.#cell);
    this.#settle();
    const { width, height } = this.#element.getBoundingClientRect();
    const [across, down] = [width, height].map((pixels, axis) => {
      const room = Math.max(0, pixels / this.#scale / 2 - 3.5 * this.#cell);
      const away = point[axis] - this.#centre[axis];
      return away - Math.max(-room, Math.min(room, away));
    });
    this.#pan(across, down);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const from = this.#fingers.get(event.pointerId);
    if (!from) return;
    /** @type {Point} */
    const to = [event.clientX, event.clientY];
    const other = [...this.#fingers].find(([id]) => id !== event.pointerId)?.[1];
    const apart = (/** @type {Point} */ a, /** @type {Point} */ b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
    this.#fingers.set(event.pointerId, to);
    this.#travel += apart(from, to);
    if (other) this.zoom(apart(to, other) / (apart(from, other) || 1), other);
    else this.#pan((from[0] - to[0]) / this.#scale, (from[1] - to[1]) / this.#scale);
  }

  /**
   * @param {Point} screen
   * @returns {Point}
   */
  #at([x, y]) {
    const box = this.#element.getBoundingClientRect();
    const [across, down] = [x - box.left - box.width / 2, y - box.top - box.height / 2];
    return [this.#centre[0] + across / this.#scale, this.#centre[1] + down / this.#scale];
  }

  /**
   * @param {number} across
   * @param {number} down
   */
  #pan(across, down) {
    this.#centre = [this.#centre[0] + across, this.#centre[1] + down];
    this.#settle();
  }

  #settle() {
    const { width, height } = this.#element.getBoundingClientRect();
    if (!width || !height) return;
    const whole = Math.min(width / this.#size[0], height / this.#size[1]);
    this.#scale = Math.max(whole, Math.min(this.#wanted, (4 * TARGET) / this.#cell));
    const seen = [width / this.#scale, height / this.#scale];
    const [x, y] = seen.map((span, axis) => {
      const half = Math.min(span, this.#size[axis]) / 2;
      return Math.max(half, Math.min(this.#size[axis] - half, this.#centre[axis]));
    });
    this.#centre = [x, y];
    this.#element.setAttribute("viewBox", `${x - seen[0] / 2} ${y - seen[1] / 2} ${seen[0]} ${seen[1]}`);
  }
}
