// The page: it has the visitor's work, and shows what the wasm reports.
import { followAddress, go, remember } from "./address.js";
import { listenToKeys, listenToPointer, steering } from "./controls.js";
import { copy, find, findAll, notify, say, setText } from "./dom.js";
import { ask, start } from "./engine.js";
import * as link from "./link.js";
import { offerEngines, showProgram } from "./program.js";
import { showSettings, takeTyping } from "./settings.js";

const sides = findAll(".side");
const arenas = findAll(".arena");
/** @type {Scene[]} */
let scenes = [];
/** @type {Work} */
let work;
let isPaused = false;

function open(/** @type {Work} */ opened) {
  const { scene, walls, waypoints } = opened;
  work = Object.assign(opened, ask({ open: { scene: scenes.indexOf(scene), walls, waypoints } }));
  tune();
  showSettings(work, () => {
    tune();
    remember(work);
  });
  pause(false);
  /** @type {HTMLInputElement} */ (find("[value=move]")).checked = true;
  document.title = `${scene.name} · trueshot playground`;
  setText(find("#scene-menu"), `Scene: ${scene.name}`);
  for (const [i, side] of sides.entries()) setText(find(".method", side), scene.methods[i]);
}

function tune() {
  ask({ tune: work.values });
  ask({ show: work.shown });
  showProgram();
}

function pause(/** @type {boolean} */ is) {
  isPaused = is;
  find("#pause").ariaPressed = `${is}`;
}

function rearrange(/** @type {Layout} */ layout) {
  if (link.isSameLayout(layout, work)) return;
  const { most_walls } = work.scene;
  if (layout.walls.length === most_walls && work.walls.length < most_walls) {
    notify(`A scene can have ${most_walls} pieces of wall. Erase some to draw more.`);
  }
  remember(Object.assign(work, layout));
  showProgram();
}

function playFrame(/** @type {number} */ last) {
  requestAnimationFrame((now) => {
    const sizes = arenas.map((arena) => [arena.clientWidth, arena.clientHeight]);
    const seconds = Math.max(now - last, 0) / 1000;
    showReport(ask({ frame: { seconds, steering: steering(), is_paused: isPaused, sizes } }));
    playFrame(now);
  });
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
      ask("step");
    },
    restart: () => ask("restart"),
    watch: () => ask("watch"),
    reset: () => go(null, `#${work.scene.name}`),
    share: () => {
      if (!takeTyping()) return say(find("#share"), "Not copied");
      const { href } = new URL(link.write(work), location.href);
      copy(find("#share"), href, () => showLink(href));
    },
    dismiss: () => notify(""),
    "settings-menu": () => {
      find("#settings-menu").ariaExpanded = `${document.body.classList.toggle("is-tuning")}`;
    },
  };
  for (const [id, action] of Object.entries(actions)) find(`#${id}`).onclick = action;
  find("#settings").inert = false;
  find("#share").removeAttribute("disabled");
}

function fail(/** @type {unknown} */ error) {
  notify(
    `The playground could not run: ${error instanceof Error ? error.message : error}. Reload to try again.`,
  );
}

addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && fail(error));

start()
  .then(() => {
    const contents = ask("contents");
    scenes = contents.scenes;
    offerEngines(contents.engines);
    followAddress(scenes, open);
    listenToButtons();
    listenToKeys(() => pause(!isPaused));
    listenToPointer(rearrange);
    playFrame(performance.now());
  })
  .catch(fail);
