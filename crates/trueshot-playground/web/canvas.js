// What the wasm draws with. Its half of this is src/view/canvas.rs.
import { make } from "./dom.js";

const canvases = [...document.querySelectorAll("canvas")];
const GLOW_SIZE = 64;
/** @type {Map<number, HTMLCanvasElement>} */
const glows = new Map();
const picture = make("canvas");

const contextOf = (/** @type {HTMLCanvasElement} */ canvas) =>
  /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
const css = (/** @type {number} */ colour) => `#${(colour >>> 0).toString(16).padStart(8, "0")}`;

/** To stamp a picture is far quicker than to fill a gradient. */
function glowOf(/** @type {number} */ colour) {
  const known = glows.get(colour);
  if (known) return known;
  const glow = make("canvas", { width: GLOW_SIZE, height: GLOW_SIZE });
  const [pen, half] = [contextOf(glow), GLOW_SIZE / 2];
  const gradient = pen.createRadialGradient(half, half, 0, half, half, half);
  gradient.addColorStop(0, css(colour));
  gradient.addColorStop(1, css(colour & ~0xff));
  pen.fillStyle = gradient;
  pen.fillRect(0, 0, GLOW_SIZE, GLOW_SIZE);
  glows.set(colour, glow);
  return glow;
}

/** @type {(memory: () => ArrayBuffer) => Record<string, (...numbers: number[]) => void>} */
export function drawing(memory) {
  let pen = contextOf(canvases[0]);
  /** @type {(fill: number, stroke: number, width: number) => void} */
  const paint = (fill, stroke, width) => {
    if (fill) Object.assign(pen, { fillStyle: css(fill) }).fill();
    if (stroke) Object.assign(pen, { strokeStyle: css(stroke), lineWidth: width }).stroke();
  };
  return {
    begin(side) {
      const canvas = canvases[side];
      const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((it) =>
        Math.round(it * devicePixelRatio),
      );
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
      pen = contextOf(canvas);
      // The browser can then drop the last frame's commands.
      pen.resetTransform();
      pen.clearRect(0, 0, width, height);
      Object.assign(pen, { lineCap: "round", lineJoin: "round", textAlign: "center" });
      pen.scale(devicePixelRatio, devicePixelRatio);
    },
    path(at, count, fill, stroke, width, dash) {
      const points = new Float32Array(memory(), at, 2 * count);
      pen.beginPath();
      for (let i = 0; i < points.length; i += 2) pen.lineTo(points[i], points[i + 1]);
      if (dash) pen.setLineDash([dash, dash]);
      paint(fill, stroke, width);
      if (dash) pen.setLineDash([]);
    },
    circle(x, y, radius, fill, stroke, width) {
      pen.beginPath();
      pen.arc(x, y, Math.max(radius, 0), 0, 2 * Math.PI);
      paint(fill, stroke, width);
    },
    glow(x, y, radius, colour) {
      Object.assign(pen, { globalCompositeOperation: "lighter", globalAlpha: (colour & 0xff) / 0xff });
      pen.drawImage(glowOf(colour | 0xff), x - radius, y - radius, 2 * radius, 2 * radius);
      Object.assign(pen, { globalCompositeOperation: "source-over", globalAlpha: 1 });
    },
    squares(at, count, size, colour) {
      const points = new Float32Array(memory(), at, 2 * count);
      pen.fillStyle = css(colour);
      for (let i = 0; i < points.length; i += 2)
        pen.fillRect(points[i] - size / 2, points[i + 1] - size / 2, size, size);
    },
    text(at, length, x, y, size, colour) {
      Object.assign(pen, { font: `${size}px system-ui, sans-serif`, fillStyle: css(colour) });
      pen.fillText(new TextDecoder().decode(new Uint8Array(memory(), at, length)), x, y);
    },
    image(at, width, height) {
      Object.assign(picture, { width, height });
      const pixels = new Uint8ClampedArray(memory(), at, 4 * width * height);
      contextOf(picture).putImageData(new ImageData(pixels, width), 0, 0);
      pen.drawImage(picture, 0, 0);
    },
  };
}
