// The page of a phone that has a seat.

/** @import { Card, Frame, Point, View } from "./types.js" */
import { Camera } from "./camera.js";
import { drawCard } from "./cards.js";
import { button, find, html, refill, svg } from "./dom.js";
import { showDoor } from "./door.js";
import { Link } from "./link.js";
import { drawMarks } from "./marks.js";

/** A second tap on a button must not answer the question that has taken its place. */
const SETTLING = 600;
const FRAME = 900;
const LATEST = 8;

export class Game {
  /** @type {View} */
  #view = /** @type {any} */ (null);
  /** @type {Camera | undefined} */
  #camera;
  #marks = svg("g");
  #tab = "Orders";
  #open = "";
  #typed = "";
  #refusal = "";
  #settled = true;
  #leaving = false;
  /** @type {{url: string, code: string[]} | undefined} */
  #invitation;
  /** @type {{frames: Frame[], at: number, timer: number}} */
  #replay = { frames: [], at: 0, timer: 0 };
  #link = new Link({
    view: (view) => this.#show(view),
    refusal: (text) => (this.#refusal = text),
    status: () => this.#drawStatus(),
    unseated: showDoor,
  });

  get #desk() {
    return this.#view.page.desk;
  }

  get #card() {
    return this.#desk.cards.find((card) => card.id === this.#open);
  }

  /** @param {View} view */
  #show(view) {
    const before = this.#view;
    if (before?.version === view.version) return;
    this.#view = view;
    if (!before) this.#setUp();
    const asked = before?.page.desk.id !== this.#desk.id;
    if (asked) {
      [this.#settled, this.#typed] = [false, ""];
      setTimeout(() => {
        this.#settled = true;
        this.#drawStatus();
      }, SETTLING);
      if (this.#desk.id) this.#turnTo("Orders");
    }
    find("#game").classList.toggle("battle", Boolean(view.battle));
    if (asked || (this.#open && !this.#card)) {
      const mine = view.team.find((phone) => phone.name === view.you)?.cards ?? [];
      const cards = this.#desk.cards.filter((card) => card.takes_taps);
      this.#choose((cards.find((card) => mine.includes(card.id)) ?? cards[0])?.id ?? "", true);
    }
    this.#draw();
  }

  #setUp() {
    const { page, seat } = this.#view;
    const { size, cell } = page.chart;
    [find("#door").hidden, find("#game").hidden] = [true, false];
    document.documentElement.style.setProperty("--side", page.sides[seat].colour);
    const chart = refill(find("#chart svg"), [
      svg("image", { href: "/api/chart", width: size[0], height: size[1] }),
      this.#marks,
    ]);
    const camera = new Camera(chart, size, cell, (at) => this.#tap(at));
    this.#camera = camera;
    find("#zoom-in").onclick = () => camera.zoom(1.5);
    find("#zoom-out").onclick = () => camera.zoom(1 / 1.5);
  }

  /**
   * @param {string} id
   * @param {boolean} [whole] Aircraft are sent far, so their question begins with the whole chart.
   */
  #choose(id, whole = false) {
    this.#open = id;
    const counter = this.#view.page.marks.counters.find(
      (each) => each.name === id && each.side === this.#view.seat,
    );
    if (counter) this.#camera?.reveal(counter.at);
    else if (this.#card?.takes_taps && whole) this.#camera?.zoom(0);
  }

  /**
   * A tap on another of our counters picks that group, unless its space is on offer.
   * @param {Point} at
   */
  #tap(at) {
    if (this.#tab === "Replay") return;
    const { marks, chart } = this.#view.page;
    const near = (/** @type {Point} */ point) =>
      Math.hypot(point[0] - at[0], point[1] - at[1]) < chart.cell * 0.45;
    const pile = marks.counters.filter(
      (each) => near(each.at) && this.#desk.cards.some((card) => card.id === each.name),
    );
    if (pile.length && !this.#card?.offers.some(near)) {
      this.#open = pile[(pile.findIndex((each) => each.name === this.#open) + 1) % pile.length].name;
      this.#draw();
      document.querySelector(".card.open")?.scrollIntoView({ block: "start" });
    } else if (this.#card?.takes_taps) {
      this.#edit(this.#open, { tap: at });
    }
  }

  /**
   * @param {string} path
   * @param {object} body
   */
  #send(path, body) {
    this.#refusal = "";
    return this.#link.send(path, body);
  }

  /**
   * @param {string} card
   * @param {object} change
   */
  #edit(card, change) {
    return this.#send("draft", {
      id: this.#desk.id,
      nonce: `${Date.now()}${Math.random()}`,
      card,
      ...change,
    });
  }

  /** @param {string} text */
  #answering(text) {
    const id = this.#desk.id;
    return () => this.#send("answer", { id, text });
  }

  /** @param {string} tab */
  async #turnTo(tab) {
    clearInterval(this.#replay.timer);
    this.#tab = tab;
    find("#panel").scrollTop = 0;
    if (tab === "Replay") {
      /** @type {Frame[]} */
      const frames = (await this.#link.send("replay"))?.frames ?? [];
      const turn = (/** @type {Frame | undefined} */ frame) => frame?.title.split("·")[0];
      this.#replay = {
        frames,
        at: Math.max(
          0,
          frames.findIndex((each) => turn(each) === turn(frames.at(-2))),
        ),
        timer: 0,
      };
      this.#camera?.zoom(0);
      this.#draw();
    }
  }

  #draw() {
    const { page, seat } = this.#view;
    const frame = this.#tab === "Replay" ? this.#replay.frames[this.#replay.at] : undefined;
    refill(this.#marks, frame ? drawMarks(page, frame, seat) : drawMarks(page, page.marks, seat, this.#card));
    /** @type {Record<string, () => import("./dom.js").Child[]>} */
    const tabs = {
      Orders: () => this.#orders(),
      Side: () => this.#side(),
      Signals: () => this.#signals(),
      Replay: () => this.#stepper(),
    };
    const turnTo = (/** @type {string} */ tab) => () => {
      this.#turnTo(tab);
      this.#draw();
    };
    refill(
      find("nav"),
      Object.keys(tabs).map((tab) => button(tab, turnTo(tab), { "aria-pressed": String(tab === this.#tab) })),
    );
    const [panel, typing] = [find("#panel"), document.activeElement?.matches("input[type=text]")];
    const scrolled = panel.scrollTop;
    refill(panel, tabs[this.#tab]()).scrollTop = scrolled;
    if (typing) panel.querySelector("input")?.focus();
    this.#drawStatus();
  }

  #drawStatus() {
    if (!this.#view) return this.#link.connected || showDoor("The game cannot be reached. Trying again.");
    const [{ page, saved }, { unsent, connected }, desk] = [this.#view, this.#link, this.#desk];
    const offline = unsent ? "Offline: not saved yet" : "Offline. All is saved";
    const status = !saved ? "NOT SAVED" : !connected ? offline : unsent ? "Saving…" : "Saved";
    refill(find("header"), [
      html("b", {}, page.name),
      html("h2", {}, page.turn),
      html("output", { class: saved && connected ? undefined : "unsaved" }, status),
    ]);
    for (const each of document.querySelectorAll(".answer"))
      each.toggleAttribute("disabled", !this.#settled || unsent > 0);
    const [main] = desk.answers;
    const history = (/** @type {string} */ press) => () => this.#edit("", { press });
    refill(find("footer"), [
      this.#refusal && html("p", { role: "alert" }, this.#refusal),
      (desk.undo || desk.redo) && button("Undo", desk.undo && history("undo")),
      desk.redo && button("Redo", history("redo")),
      main && button(main.label, this.#settled && !unsent && this.#answering(main.text), { class: "main" }),
    ]);
  }

  /** @param {Card} card */
  #drawCard(card) {
    const { team, you } = this.#view;
    const holder = team.find((phone) => phone.cards.includes(card.id))?.name;
    const take = () => this.#send("team", { card: card.id, on: holder !== you });
    return drawCard(card, {
      open: card.id === this.#open,
      holder,
      choose: () => {
        this.#choose(card.id === this.#open && !card.takes_taps ? "" : card.id);
        this.#draw();
      },
      edit: (change) => this.#edit(card.id, change),
      redraw: () => this.#draw(),
      more:
        team.length > 1 &&
        card.takes_taps &&
        button("I am giving its orders", take, { "aria-pressed": String(holder === you) }),
    });
  }

  #orders() {
    const [desk, { page, team, you }] = [this.#desk, this.#view];
    const typed = html("input", {
      type: "text",
      "aria-label": "Typed answer",
      placeholder: `Or type: ${desk.typed}`,
      value: this.#typed,
    });
    typed.oninput = () => (this.#typed = typed.value);
    const finished = team.some((phone) => phone.name === you && phone.finished);
    const mates = team.filter((phone) => phone.name !== you);
    const news = page.signals.filter(([turn]) => turn === page.signals.at(-1)?.[0]).slice(-LATEST);
    return [
      html("p", {}, html("b", { id: "asked" }, desk.title), ". ", desk.prompt),
      desk.lesson && html("p", { class: "lesson" }, desk.lesson),
      desk.answers.length > 1 &&
        html(
          "div",
          { class: "row" },
          ...desk.answers
            .slice(1)
            .map((each) => button(each.label, this.#answering(each.text), { class: "answer" })),
        ),
      ...desk.cards.map((card) => this.#drawCard(card)),
      desk.typed &&
        html(
          "div",
          { class: "row" },
          typed,
          button("Send", () => this.#answering(this.#typed)(), { class: "answer" }),
        ),
      mates.length > 0 &&
        desk.cards.some((card) => card.takes_taps) &&
        html(
          "div",
          { class: "row" },
          html(
            "small",
            {},
            mates.map((phone) => `${phone.name} ${phone.finished ? "has" : "has not"} finished.`).join(" "),
          ),
          button("I have finished", () => this.#send("team", { on: !finished }), {
            "aria-pressed": String(finished),
          }),
        ),
      news.length > 0 &&
        html(
          "div",
          { class: "card" },
          html("b", {}, "Latest signals"),
          ...news.map((each) => html("small", {}, each[1])),
        ),
    ];
  }

  #side() {
    const [{ page, team }, invitation] = [this.#view, this.#invitation];
    const invite = async () => {
      this.#invitation = await this.#send("invite", {});
      this.#draw();
    };
    const leave = async () => {
      if (this.#leaving) await this.#send("sign-out", {}).then(() => this.#link.send("view"));
      this.#leaving = true;
      this.#draw();
    };
    const modules = invitation?.code.flatMap((row, y) =>
      [...row].map((dark, x) => (dark === "1" ? `M${x} ${y}h1v1h-1z` : "")),
    );
    const across = invitation?.code.length;
    return [
      html("small", {}, `${page.shift} · ${page.score}`),
      ...page.side_cards.map((card) => this.#drawCard(card)),
      html(
        "div",
        { class: "card" },
        html("b", {}, "Your side's phones"),
        html("small", {}, team.map((phone) => phone.name).join(", ")),
        button("Show a code for a team-mate", invite),
        modules &&
          svg(
            "svg",
            { class: "code", viewBox: `0 0 ${across} ${across}` },
            svg("path", { d: modules.join("") }),
          ),
        invitation && html("small", { id: "invitation" }, invitation.url),
        button(this.#leaving ? "Press again: you will need a new code" : "Sign them all out", leave),
      ),
    ];
  }

  #signals() {
    const { rolls, signals } = this.#view.page;
    const dice = rolls.map((roll) =>
      html(
        "p",
        {},
        ...roll.faces.map((face) => html("span", { class: "die" }, `${face}`)),
        html("small", {}, ` ${roll.title}`),
      ),
    );
    const turns = [...new Set(signals.map(([turn]) => turn))].reverse();
    return [
      dice.length > 0 && html("div", { class: "card" }, ...dice),
      ...turns.flatMap((turn) => [
        html("h3", {}, turn),
        ...signals.filter((each) => each[0] === turn).map((each) => html("p", {}, each[1])),
      ]),
    ];
  }

  #stepper() {
    const replay = this.#replay;
    const last = replay.frames.length - 1;
    /** @param {number} at */
    const go = (at, playing = false) => {
      if (!playing || at >= last) {
        clearInterval(replay.timer);
        replay.timer = 0;
      }
      replay.at = Math.min(at, last);
      this.#draw();
    };
    const play = () => {
      replay.timer = setInterval(() => go(replay.at + 1, true), FRAME);
      go(replay.at < last ? replay.at : 0, true);
    };
    const slider = html("input", { type: "range", "aria-label": "Phase", max: last, value: replay.at });
    slider.onchange = () => go(Number(slider.value));
    return [
      html("h3", {}, replay.frames[replay.at]?.title),
      html(
        "div",
        { class: "row" },
        button("Back", replay.at > 0 && (() => go(replay.at - 1))),
        replay.timer ? button("Pause", () => go(replay.at)) : button("Play", play),
        button("Step", replay.at < last && (() => go(replay.at + 1))),
        slider,
      ),
    ];
  }
}
