// The sliders, numbers and check boxes of a scene.
import { find, make } from "./dom.js";
import { parse, wanted } from "./numbers.js";

/** In milliseconds. It covers the next row meanwhile. */
const REFUSAL_LASTS = 6000;

/** They change `work` in place, and then call `changed`. */
export function showSettings(/** @type {Work} */ work, /** @type {() => void} */ changed) {
  const { knobs, overlays, most_walls } = work.scene;
  const groups = ["Both sides", "trueshot only", "Time"].flatMap((group) => {
    const rows = knobs.flatMap((knob, i) => {
      const set = (/** @type {number} */ value) => {
        work.values[i] = value;
        changed();
      };
      return knob.group === group ? row(knob, work.values[i], set) : [];
    });
    return rows.length > 0 ? make("fieldset", {}, make("legend", {}, group), ...rows) : [];
  });
  find("#knobs").replaceChildren(...groups);

  const boxes = overlays.map((name, i) => {
    const box = make("input", { type: "checkbox", checked: work.shown[i] });
    box.onchange = () => {
      work.shown[i] = box.checked;
      changed();
    };
    return make("label", {}, box, ` ${name}`);
  });
  find("#overlays").replaceChildren(make("legend", {}, "Overlays"), ...boxes);
  find("#overlays").hidden = boxes.length === 0;
  find("#tools").hidden = most_walls === 0;
}

/** On a phone, a tap on a button can leave the focus in a number. This takes that, and is false if it has just been refused. */
export function takeTyping() {
  find("[type=text]:focus")?.blur();
  const refused = find("[aria-invalid=true]");
  if (!refused) return true;
  refused.scrollIntoView({ block: "center" });
  // The next press goes by the number that is shown.
  refused.ariaInvalid = "false";
  return false;
}

/** @type {(knob: Knob, first: number, changed: (value: number) => void) => Node} */
function row(knob, first, changed) {
  const parts = document.importNode(/** @type {HTMLTemplateElement} */ (find("#knob")).content, true);
  const [slider, field] = parts.querySelectorAll("input");
  const refusal = find(".refusal", parts);
  const [min, max] = knob.range;
  let value = first;

  Object.assign(slider, {
    min,
    max,
    step: (10 ** -knob.decimals).toFixed(knob.decimals),
    ariaLabel: knob.name,
  });
  // So that Tab goes from one number to the next. The arrow keys step a number, as they would the slider.
  slider.tabIndex = -1;
  field.id = knob.name.replaceAll(" ", "-");
  Object.assign(find("label", parts), { htmlFor: field.id, textContent: knob.name });
  find(".unit", parts).textContent = knob.unit;

  let timer = 0;
  const clearRefusal = () => {
    field.ariaInvalid = "false";
    refusal.textContent = "";
  };
  const show = (refused = "") => {
    clearTimeout(timer);
    if (refused) timer = setTimeout(clearRefusal, REFUSAL_LASTS);
    slider.value = field.value = `${value}`;
    field.ariaInvalid = `${refused !== ""}`;
    refusal.textContent = refused;
  };
  const set = (/** @type {number} */ wanted) => {
    const isNew = wanted !== value;
    value = wanted;
    show();
    if (isNew) changed(value);
  };
  show();

  slider.oninput = () => set(slider.valueAsNumber);
  // A finger that lands on a slider may turn out to be scrolling.
  slider.onpointerdown = () => {
    const before = value;
    slider.onpointercancel = () => set(before);
  };
  field.onfocus = () => field.select();
  field.onchange = () => {
    const typed = parse(field.value, knob);
    if (typed === null) show(`"${field.value}" is not ${wanted(knob)}.`);
    else set(typed);
  };
  field.onkeydown = (event) => {
    if (event.key === "Escape") show();
    // The keys then steer again.
    if (event.key === "Escape" || event.key === "Enter") field.blur();
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    slider.stepUp(event.key === "ArrowUp" ? 1 : -1);
    set(slider.valueAsNumber);
  };
  return parts;
}
