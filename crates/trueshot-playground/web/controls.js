// The keys, the gamepad and the pointer, as they bear on the arenas.
import { find, findAll } from "./dom.js";
import { ask } from "./engine.js";

const DEAD_ZONE = 0.2;
/** Left, right, down and up: each one's keys, and its button in a gamepad's standard layout. */
const WAYS = /** @type {const} */ ([
  ["ArrowLeft", "KeyA", 14],
  ["ArrowRight", "KeyD", 15],
  ["ArrowDown", "KeyS", 13],
  ["ArrowUp", "KeyW", 12],
]);

/** @type {Set<string>} */
const held = new Set();
/** A tap can be over within one frame. @type {Set<string>} */
const tapped = new Set();

/** Up is +y. */
export function steering() {
  // Browsers offer gamepads only to a secure page.
  const pads = [...(navigator.getGamepads?.() ?? [])].filter((pad) => pad !== null);
  const [left, right, down, up] = WAYS.map(([arrow, letter, button]) =>
    Number(
      [arrow, letter].some((key) => held.has(key) || tapped.has(key)) ||
        pads.some((pad) => pad.buttons[button]?.pressed),
    ),
  );
  tapped.clear();
  const [x, y] = [0, 1].map((axis) => pads.reduce((sum, pad) => sum + (pad.axes[axis] ?? 0), 0));
  const length = Math.hypot(x, y);
  const scale = length > DEAD_ZONE ? (length - DEAD_ZONE) / (1 - DEAD_ZONE) / length : 0;
  return [right - left + x * scale, up - down - y * scale];
}

export function listenToKeys(/** @type {() => void} */ togglePause) {
  addEventListener("keydown", (event) => {
    const focus = /** @type {HTMLElement} */ (event.target);
    // A Mac sends no keyup while Command is down.
    if (event.ctrlKey || event.metaKey || event.altKey) return held.clear();
    if (focus.matches("[type=text], select")) return;
    const hasOwnArrows = focus.matches("[type=range], [type=radio], :popover-open *");
    if (WAYS.some(([arrow, letter]) => event.code === letter || (event.code === arrow && !hasOwnArrows))) {
      held.add(event.code);
      tapped.add(event.code);
      event.preventDefault();
    } else if (event.code === "Space" && !focus.matches("button, [type=checkbox], [type=radio]")) {
      if (!event.repeat) togglePause();
      event.preventDefault();
    }
  });
  // What was pressed with a pointer would keep the arrow keys, or Space.
  addEventListener("click", (event) => {
    // A label moves the focus only after its click.
    if (event.detail > 0)
      setTimeout(() => find(":is(aside button, #share, input:not([type=text])):focus")?.blur());
  });
  addEventListener("keyup", (event) => held.delete(event.code));
  addEventListener("blur", () => held.clear());
}

export function listenToPointer(/** @type {(layout: Layout) => void} */ rearrange) {
  /** @type {number | null} */
  let dragging = null;
  // The arenas have moved under the pointer, or show another scene.
  for (const change of ["resize", "popstate"]) addEventListener(change, () => release());
  function release() {
    dragging = null;
  }
  for (const [side, arena] of findAll(".arena").entries()) {
    const point = (/** @type {PointerEvent} */ event) => {
      if (event.pointerId !== dragging) return;
      const { left, top } = arena.getBoundingClientRect();
      rearrange(ask({ point: { side, at: [event.clientX - left, event.clientY - top] } }));
    };
    arena.onpointerdown = (event) => {
      if (event.button !== 0) return;
      dragging = event.pointerId;
      arena.setPointerCapture(event.pointerId);
      ask({ press: /** @type {HTMLInputElement} */ (find("[name=tool]:checked")).value });
      point(event);
    };
    // The page is not always told of a release outside its window.
    arena.onpointermove = (event) =>
      event.buttons === 0 && event.pointerId === dragging ? release() : point(event);
    arena.onpointerup = point;
    arena.onlostpointercapture = (event) => event.pointerId === dragging && release();
  }
}
