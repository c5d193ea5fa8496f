// The page for a phone that has no seat yet.

import { button, find, html, refill } from "./dom.js";
import { call } from "./link.js";

/**
 * @param {string} message
 * @param {Node[]} controls
 */
export function showDoor(message, ...controls) {
  find("#game").hidden = true;
  refill(find("#door"), [
    html("h1", {}, "Shipwreck"),
    html("p", { role: "status" }, message),
    ...controls,
  ]).hidden = false;
}

/**
 * The token is spent only by a press, so that a link's preview cannot use it up.
 * @param {string} token
 */
export function offerSeat(token) {
  const name = html("input", {
    type: "text",
    "aria-label": "Your name",
    placeholder: "Your name, if you like",
    maxlength: 30,
  });
  const problem = html("p", { role: "alert" });
  const take = button("Take this seat", join, { class: "main" });
  const enter = () => location.replace("/");
  async function join() {
    take.disabled = true;
    try {
      const { status, data } = await call("join", { token, name: name.value });
      if (status === 200) return enter();
      problem.textContent = data.error;
      if ((await call("view")).status === 200)
        problem.append(html("br"), button("Go to this phone's seat", enter));
    } catch {
      problem.textContent =
        "The game cannot be reached. Check that this phone is on its network, and try again.";
    }
    take.disabled = false;
  }
  showDoor("You are invited to command a side. Keep this screen from the enemy.", name, take, problem);
}
