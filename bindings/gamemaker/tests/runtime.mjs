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
    // An address is declared as a string too.
    const types = args.map((type) => (type === 1 ? "const char *" : "double"));
    return [name, library.func(externalName, returnType === 1 ? "str" : "double", types)];
  };
  return Object.fromEntries(file.functions.map(declare));
}

const values = (global) => ({
  global,
  infinity: Infinity,
  real: (value) => (value instanceof Handle ? value.number : Number(value)),
  min: Math.min,
  ceil: Math.ceil,
  floor: Math.floor,
  point_distance: (x1, y1, x2, y2) => Math.hypot(x2 - x1, y2 - y1),
  lengthdir_x: (length, degrees) => length * Math.cos((degrees * Math.PI) / 180),
  lengthdir_y: (length, degrees) => -length * Math.sin((degrees * Math.PI) / 180),
  string: (value) => (value instanceof Handle ? value.text : String(value)),
  string_pos: (part, text) => text.indexOf(part) + 1,
  is_undefined: (value) => value === undefined,
  is_string: (value) => typeof value === "string",
  is_numeric: (value) => typeof value === "number" || typeof value === "boolean" || value instanceof Handle,
  is_array: Array.isArray,
  is_handle: (value) => value instanceof Handle,
  is_struct: (value) => typeof value === "object" && !Array.isArray(value) && !(value instanceof Handle),
  array_length: (array) => array.length,
  array_push: (array, ...items) => array.push(...items),
  array_resize: (array, length) => Reflect.set(array, "length", length),
  array_contains: (array, item) => array.includes(item),
  array_get_index: (array, item) => array.indexOf(item),
  ds_map_create: () => new Map(),
  ds_map_set: (map, key, value) => map.set(key, value),
  ds_map_find_value: (map, key) => map.get(key),
  ds_map_delete: (map, key) => map.delete(key),
  ds_map_keys_to_array: (map) => [...map.keys()],
  variable_global_exists: (name) => name in global,
  variable_instance_exists: (instance, name) => name in instance,
  variable_instance_get: (instance, name) => instance[name],
  variable_instance_set: (instance, name, value) => Reflect.set(instance, name, value),
  variable_struct_exists: (struct, name) => name in struct,
  variable_struct_get: (struct, name) => struct[name],
  variable_struct_set: (struct, name, value) => Reflect.set(struct, name, value),
  variable_instance_get_names: Object.keys,
  variable_struct_get_names: Object.keys,
});

function buffers(live) {
  const made = (bytes) => [...live.add(bytes)].at(-1);
  const used = (buffer) => (live.has(buffer) ? buffer : assert.fail("a buffer is used after its deletion"));
  return {
    buffer_fixed: 0,
    buffer_create: (size) => made(Buffer.alloc(size)),
    buffer_delete: (buffer) => assert(live.delete(buffer)),
    buffer_get_size: (buffer) => used(buffer).length,
    buffer_get_address: used,
    buffer_base64_encode: (buffer, at, size) => used(buffer).toString("base64", at, at + size),
    buffer_base64_decode: (text) => made(Buffer.from(text, "base64")),
  };
}

/** Returns a function that starts a game, with the script's functions and an empty room. */
export function load(project) {
  const native = nativeFunctions(`${project}/extensions/trueshot`);
  const script = readFileSync(`${project}/scripts/trueshot_functions/trueshot_functions.gml`, "utf8");
  return (speed = 60) => {
    const live = new Set();
    const game = createContext({ ...values({}), ...buffers(live), ...native, liveBuffers: live });
    const room = Object.assign(new Room(game), { speed });
    runInContext(script.replace(/\bwith \((.*)\) \{/g, "for (self of each($1)) {"), game);
    return { game, room };
  };
}
