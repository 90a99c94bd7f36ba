// Stands in for GameMaker. It loads the library as the extension file declares it, and runs the GML as
// JavaScript, which the GML keeps within. The built-in functions follow GameMaker's manual.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { createContext, runInContext } from "node:vm";

const koffi = createRequire(import.meta.url)("koffi");
const LINUX = 7;

export class Instance {}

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

/** An object is an array of its instances. */
const builtIns = (global) => ({
  global,
  noone: -4,
  buffer_f64: 9,
  buffer_grow: 1,
  buffer_seek_start: 0,
  real: Number,
  string: String,
  array_length: (array) => array.length,
  is_undefined: (value) => value === undefined,
  is_struct: (value) => typeof value === "object" && !(value instanceof Instance),
  instance_exists: (value) => value instanceof Instance,
  instance_number: (object) => object.length,
  instance_find: (object, index) => object[index],
  variable_global_exists: (name) => name in global,
  variable_instance_exists: (instance, name) => name in instance,
  variable_struct_exists: (struct, name) => name in struct,
  variable_struct_get: (struct, name) => struct[name],
  variable_struct_set: (struct, name, value) => Object.assign(struct, { [name]: value }),
  variable_struct_names_count: (struct) => Object.keys(struct).length,
  buffer_create: (size) => ({ bytes: Buffer.alloc(size), at: 0 }),
  buffer_get_address: (buffer) => buffer.bytes,
  buffer_tell: (buffer) => buffer.at,
  buffer_seek: (buffer, _base, at) => Object.assign(buffer, { at }),
  buffer_peek: (buffer, at) => buffer.bytes.readDoubleLE(at),
  buffer_write: (buffer, _type, value) => {
    if (buffer.at + 8 > buffer.bytes.length)
      buffer.bytes = Buffer.concat([buffer.bytes], 2 * buffer.bytes.length);
    buffer.at = buffer.bytes.writeDoubleLE(value, buffer.at);
  },
  buffer_base64_encode: (buffer, at, size) => buffer.bytes.toString("base64", at, at + size),
  buffer_base64_decode_ext: (buffer, text, at) => buffer.bytes.write(text, at, "base64"),
});

/** Returns the script's functions. Set `self` on it to choose the calling instance. */
export function load(project) {
  const game = createContext({ ...builtIns({}), ...nativeFunctions(`${project}/extensions/trueshot`) });
  runInContext(readFileSync(`${project}/scripts/trueshot_functions/trueshot_functions.gml`, "utf8"), game);
  return game;
}
