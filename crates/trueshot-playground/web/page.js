// What the playground asks of the page. The other side is src/platform/web.rs.

/** @type {(use: (text: string) => unknown) => (start: number, length: number) => unknown} */
const withText = (use) => (start, length) =>
  use(new TextDecoder().decode(new Uint8Array(wasm_memory.buffer, start, length)));

// Browsers offer these two only to a secure page.
const gamepads = () => [...(navigator.getGamepads?.() ?? [])].filter((pad) => pad !== null);
/** @param {string} text */
const copy = async (text) => {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    prompt("Copy this:", text);
  }
};

Object.assign(importObject.env, {
  page_link_names: withText((name) => location.hash.toLowerCase() === `#${name}`),
  page_set_link: withText((name) => history.replaceState(null, "", `#${name}`)),
  page_copy: withText(copy),
  page_report: withText((report) => Object.assign(window, { report })),
  /** @param {number} index */
  page_gamepad_axis: (index) => gamepads().reduce((sum, pad) => sum + (pad.axes[index] ?? 0), 0),
  /** @param {number} index */
  page_gamepad_button: (index) => gamepads().some((pad) => pad.buttons[index]?.pressed),
  page_close: () => {
    canvas.style.visibility = "hidden";
    document.getElementById("notice")?.replaceChildren("The playground has closed. Reload to play again.");
  },
});

load("playground.wasm");
canvas.focus();
