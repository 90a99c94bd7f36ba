// The page: it has the visitor's work, and shows what the wasm reports.
import { followAddress, leaveMark, remember } from "./address.js";
import { listenToKeys, listenToPointer, steering } from "./controls.js";
import { copy, find, findAll, make, notify, setText } from "./dom.js";
import { send, start } from "./engine.js";
import * as link from "./link.js";
import { showSettings } from "./settings.js";

const language = /** @type {HTMLSelectElement} */ (find("#language"));
const sides = findAll(".side");
/** @type {Scene[]} */
let scenes = [];
/** @type {Work} */
let work;
/** @type {Change["code"]} */
let code = [];
let isPaused = false;

function open(/** @type {Work} */ opened, fault = "") {
  work = opened;
  const { scene, walls, waypoints } = work;
  send({ open: { scene: scenes.indexOf(scene), walls, waypoints } });
  const changed = () => send({ tune: work.values }, { show: work.shown });
  changed();
  showSettings(work, () => {
    changed();
    remember(work);
  });
  notify(fault);
  pause(false);
  /** @type {HTMLInputElement} */ (find("[value=move]")).checked = true;
  document.title = `${scene.name} · trueshot playground`;
  setText(find("#scene-menu"), `Scene: ${scene.name}`);
  for (const [i, side] of sides.entries()) setText(find(".method", side), scene.methods[i]);
}

function pause(/** @type {boolean} */ is) {
  isPaused = is;
  find("#pause").ariaPressed = `${is}`;
}

function showCode() {
  setText(find("#code"), code[language.selectedIndex][1]);
}

function showChange(/** @type {Change} */ change) {
  code = change.code;
  if (language.length === 0) language.append(...code.map(([name]) => make("option", {}, name)));
  showCode();
  const { most_walls } = work.scene;
  if (change.layout.walls.length === most_walls && work.walls.length < most_walls) {
    notify(`A scene can have ${most_walls} pieces of wall. Erase some to draw more.`);
  }
  remember(Object.assign(work, change.layout));
}

function showReport(/** @type {Standing} */ report) {
  setText(find("#about"), report.about);
  setText(find("#hint"), report.error ? `trueshot refused: ${report.error}` : `Try: ${work.scene.hint}`);
  for (const [i, side] of sides.entries()) {
    setText(find(".score", side), report.scores[i]);
    side.style.setProperty("--share", `${Math.round(100 * report.shares[i])}%`);
  }
  find("#watch").toggleAttribute("disabled", report.target === null);
  // For the checks.
  Object.assign(window, { report });
}

function listenToButtons() {
  const showLink = (/** @type {string} */ address) => {
    notify(address);
    return find("#notice-text");
  };
  const actions = {
    pause: () => pause(!isPaused),
    step: () => {
      pause(true);
      send("step");
    },
    restart: () => send("restart"),
    watch: () => send("watch"),
    reset: () => {
      leaveMark();
      open(link.defaults(work.scene));
      remember(work);
    },
    share: () => {
      const { href } = new URL(link.write(work), location.href);
      copy(find("#share"), href, () => showLink(href));
    },
    copy: () => copy(find("#copy"), find("#code").textContent, () => find("#code")),
    dismiss: () => notify(""),
    "settings-menu": () => {
      find("#settings-menu").ariaExpanded = `${document.body.classList.toggle("is-tuning")}`;
    },
  };
  for (const [id, action] of Object.entries(actions)) find(`#${id}`).onclick = action;
  language.onchange = showCode;
  find("#settings").inert = false;
  find("#share").removeAttribute("disabled");
}

function fail(/** @type {unknown} */ error) {
  notify(
    `The playground could not run: ${error instanceof Error ? error.message : error}. Reload to try again.`,
  );
}

addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && fail(error));
find("canvas").addEventListener("webglcontextlost", () => fail("the browser took away its graphics"));

start({
  input: () => ({
    areas: findAll(".arena").map((arena) => {
      const { left, top, width, height } = arena.getBoundingClientRect();
      return [left, top, width, height];
    }),
    steering: steering(),
    is_paused: isPaused,
  }),
  hear: (message) => {
    if (message.scenes) {
      scenes = message.scenes;
      followAddress(scenes, open);
      listenToButtons();
      listenToKeys(() => pause(!isPaused));
      listenToPointer();
    }
    if (message.change) showChange(message.change);
    if (message.report) showReport(message.report);
  },
}).catch(fail);
