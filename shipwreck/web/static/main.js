import { offerSeat } from "./door.js";
import { Game } from "./game.js";

addEventListener("hashchange", () => location.reload());
if (location.hash) offerSeat(location.hash.slice(1));
else new Game();
