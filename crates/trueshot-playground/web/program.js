// The scene as a program, for the engine that the visitor has chosen.
import { copy, find, make, say, setText } from "./dom.js";
import { ask } from "./engine.js";
import { takeTyping } from "./settings.js";

const menu = /** @type {HTMLSelectElement} */ (find("#engine"));
/** The manual keeps its choice under the same key. */
const KEY = "trueshot language";

export function offerEngines(/** @type {Engine[]} */ engines) {
  menu.append(...engines.map(({ name, language }) => make("option", { value: language }, name)));
  try {
    menu.selectedIndex = Math.max(
      0,
      engines.findIndex((it) => it.language === localStorage.getItem(KEY)),
    );
  } catch {}
  menu.onchange = () => {
    showProgram();
    try {
      localStorage.setItem(KEY, menu.value);
    } catch {}
  };
  find("#copy").onclick = () => {
    if (!takeTyping()) return say(find("#copy"), "Not copied");
    copy(find("#copy"), find("#code").textContent, () => find("#code"));
  };
}

export const showProgram = () => setText(find("#code"), ask({ program: menu.selectedIndex }));
