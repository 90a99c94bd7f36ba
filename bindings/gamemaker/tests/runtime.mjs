// Stands in for GameMaker. It loads the library as the extension file declares it, and runs the GML as
// JavaScript, which the GML keeps within but for `with`. The built-in functions follow GameMaker's manual.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { createContext, runInContext } from "node:vm";
import { Handle, Room } from "./room.mjs";

const koffi = createRequire(import.meta.url)("koffi");
const LINUX = 7;

function nativeFunctions(folder) {
  const [file] = JSON.parse(readFileSync(`${folder}/trueshot.yy`)).files;
  const library = koffi.load(`${folder}/${file.ProxyFiles.find((proxy) => proxy.TargetMask === LINUX).name}`);
  const declare = ({ name, externalName, args, argCount, returnType }) => {
    assert.equal(argCount, args.length);
    assert(args.length <= (args.includes(1) ? 3 : 10), `GameMaker cannot call ${name}`);
    const types = args.map((type) => (type === 1 ? "void *" : "double"));
    return [name, library.func(externalName, returnType === 1 ? "str" : "double", types)];
  };
  return Object.fromEntries(file.functions.map(declare));
}

const values = (global) => ({
  global,
  noone: -4,
  real: Number,
  min: Math.min,
  ceil: Math.ceil,
  floor: Math.floor,
  point_distance: (x1, y1, x2, y2) => Math.hypot(x2 - x1, y2 - y1),
  lengthdir_x: (length, degrees) => length * Math.cos((degrees * Math.PI) / 180),
  lengthdir_y: (length, degrees) => -length * Math.sin((degrees * Math.PI) / 180),
  string: (value) => (value instanceof Handle ? value.text : JSON.stringify(value)),
  string_pos: (part, text) => text.indexOf(part) + 1,
  is_undefined: (value) => value === undefined,
  is_array: Array.isArray,
  is_handle: (value) => value instanceof Handle,
  is_struct: (value) => typeof value === "object" && !Array.isArray(value) && !(value instanceof Handle),
  array_length: (array) => array.length,
  array_push: (array, ...items) => array.push(...items),
  array_delete: (array, at, count) => array.splice(at, count),
  array_concat: (...arrays) => [].concat(...arrays),
  array_contains: (array, item) => array.includes(item),
  array_get_index: (array, item) => array.indexOf(item),
  array_equals: (a, b) => a.length === b.length && a.every((item, i) => item === b[i]),
  variable_global_exists: (name) => name in global,
  variable_instance_exists: (instance, name) => name in instance,
  variable_instance_get: (instance, name) => instance[name],
  variable_instance_set: (instance, name, value) => Reflect.set(instance, name, value),
  variable_struct_exists: (struct, name) => name in struct,
  variable_struct_get: (struct, name) => struct[name],
  variable_struct_set: (struct, name, value) => Reflect.set(struct, name, value),
  variable_struct_remove: (struct, name) => delete struct[name],
  variable_struct_get_names: Object.keys,
});

/** Nothing but a write makes a buffer grow, and all else must stay inside it. */
function buffers(live) {
  const part = (buffer, at, size) => {
    assert(live.has(buffer) && at + size <= buffer.bytes.length, "a buffer is overrun");
    return buffer.bytes.subarray(at, at + size);
  };
  const resize = (buffer, size) => Object.assign(buffer, { bytes: Buffer.concat([buffer.bytes], size) });
  return {
    buffer_u8: 1,
    buffer_f64: 9,
    buffer_fixed: 0,
    buffer_grow: 1,
    buffer_seek_start: 0,
    buffer_create: (size, grows) => [...live.add({ bytes: Buffer.alloc(size), at: 0, grows })].at(-1),
    buffer_delete: (buffer) => assert(live.delete(buffer)),
    buffer_resize: resize,
    buffer_get_size: (buffer) => buffer.bytes.length,
    buffer_get_address: (buffer) => buffer.bytes,
    buffer_tell: (buffer) => buffer.at,
    buffer_seek: (buffer, _base, at) => Object.assign(buffer, { at: Math.min(at, buffer.bytes.length) }),
    buffer_peek: (buffer, at) => part(buffer, at, 8).readDoubleLE(),
    buffer_poke: (buffer, at, _type, value) => part(buffer, at, 1).fill(value),
    buffer_fill: (buffer, at, _type, value, size) => part(buffer, at, size).fill(value),
    buffer_copy: (source, from, size, buffer, at) => part(source, from, size).copy(part(buffer, at, size)),
    buffer_write: (buffer, _type, value) => {
      assert.equal(typeof value, "number");
      if (buffer.grows && buffer.at + 8 > buffer.bytes.length) resize(buffer, 2 * buffer.bytes.length);
      buffer.at += part(buffer, buffer.at, 8).writeDoubleLE(value);
    },
    buffer_base64_encode: (buffer, at, size) => part(buffer, at, size).toString("base64"),
    buffer_base64_decode_ext: (buffer, text, at) =>
      part(buffer, at, Buffer.byteLength(text, "base64")).write(text, "base64"),
  };
}

/** Returns a function that starts a game, with the script's functions and an empty room. */
export function load(project) {
  const native = nativeFunctions(`${project}/extensions/trueshot`);
  const script = readFileSync(`${project}/scripts/trueshot_functions/trueshot_functions.gml`, "utf8");
  return () => {
    const live = new Set();
    const game = createContext({ ...values({}), ...buffers(live), ...native, liveBuffers: live });
    const room = new Room(game);
    runInContext(script.replace(/\bwith \((.*)\) \{/g, "for (self of each($1)) {"), game);
    return { game, room };
  };
}
