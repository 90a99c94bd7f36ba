// The shapes of engines' objects.
import { IN_SIGHTING } from "./generated-layout.js";
import { floats } from "./memory.js";
import { isArcadeBody } from "./phaser.js";
import { ARCADE, type Kind, type Loose, MATTER, OBJECT_3D, SPRITE } from "./things.js";
import * as vectors from "./vectors.js";

const { radius: RADIUS, halfSize: HALF_SIZE, offset: OFFSET, xAxis: X_AXIS } = IN_SIGHTING;

/** Adds its shape to a sighting that has its position. */
export function writeShape(thing: Loose, kind: Kind, at: number): void {
  if (kind === OBJECT_3D) writeBounds(thing, at);
  else if (kind === ARCADE || kind === MATTER) writeBody(thing, at);
  else if (kind === SPRITE && thing.body) writeBody(thing.body, at);
  else if (kind === SPRITE) writePicture(thing, at);
  else if (typeof thing.radius === "number") floats[at + RADIUS] = thing.radius;
  else if (thing.boundingRadius) floats[at + RADIUS] = thing.boundingRadius;
}

function writeBody(body: Loose, at: number): void {
  const isArcade = isArcadeBody(body) as boolean;
  if (isArcade ? body.isCircle : body.circleRadius) {
    floats[at + RADIUS] = isArcade ? body.halfWidth : body.circleRadius;
  } else if (isArcade) {
    floats[at + HALF_SIZE] = body.halfWidth;
    floats[at + HALF_SIZE + 1] = body.halfHeight;
  } else {
    // Matter's bounds are stretched along its velocity.
    const { min, max } = body.bounds;
    floats[at + HALF_SIZE] = Math.max(max.x - min.x - Math.abs(body.velocity.x), 0) / 2;
    floats[at + HALF_SIZE + 1] = Math.max(max.y - min.y - Math.abs(body.velocity.y), 0) / 2;
  }
}

const middle = { x: 0.5, y: 0.5 };

/** The circle that fits inside it. */
function writePicture(sprite: Loose, at: number): void {
  floats[at + RADIUS] = Math.min(Math.abs(sprite.displayWidth), Math.abs(sprite.displayHeight)) / 2 || 0;
  if (!sprite.getCenter || (sprite.originX === 0.5 && sprite.originY === 0.5)) return;
  sprite.getCenter(middle, true);
  floats[at + OFFSET] = middle.x - floats[at + IN_SIGHTING.position];
  floats[at + OFFSET + 1] = middle.y - floats[at + IN_SIGHTING.position + 1];
}

const bounds = new WeakMap<object, { middle: Loose; halfSize: Loose }>();

/** How far inside its meshes' box a shot is aimed, as a share of that box's narrowest side. */
const INSET = 0.2;

/**
 * The part of its meshes' box that is nearest to its origin, as they stood when it first had any. A game may test a hit by
 * that box, or by the distance to the origin, which is often at the feet.
 */
function writeBounds(object: Loose, at: number): void {
  const box = bounds.get(object) ?? measure(object);
  if (!box) return;
  vectors.write(box.middle, at + OFFSET, "the mesh's bounds");
  vectors.write(box.halfSize, at + HALF_SIZE, "the mesh's bounds");
  const { elements } = object.matrixWorld;
  for (let i = 0; i < 9; i++) floats[at + X_AXIS + i] = elements[i + Math.floor(i / 3)];
}

function measure(object: Loose): { middle: Loose; halfSize: Loose } | undefined {
  let box: Loose;
  const add = (part: Loose, matrix: Loose) => {
    if (part.isMesh && part.geometry.attributes?.position) {
      // A skinned or instanced mesh has a box of its own.
      const owner = part.computeBoundingBox ? part : part.geometry;
      if (!owner.boundingBox) owner.computeBoundingBox();
      const own = owner.boundingBox.clone().applyMatrix4(matrix);
      box = box?.union(own) ?? own;
    }
    for (const child of part.children) if (child.visible) add(child, matrix.clone().multiply(child.matrix));
  };
  object.updateMatrixWorld(true);
  add(object, object.matrix.clone().identity());
  if (!box || box.isEmpty()) return undefined;
  const size = box.getSize(box.min.clone());
  const sides = size.toArray().filter((it: number) => it > 0);
  const inset = size
    .clone()
    .min(size.clone().setScalar(2 * INSET * Math.min(...sides)))
    .divideScalar(2);
  const middle = size.clone().setScalar(0).clamp(box.min.clone().add(inset), box.max.clone().sub(inset));
  const found = { middle, halfSize: middle.clone().sub(box.min).min(box.max.clone().sub(middle)) };
  bounds.set(object, found);
  return found;
}
