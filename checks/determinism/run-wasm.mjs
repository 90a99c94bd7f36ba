// Prints what the native program prints.
import { readFileSync } from "node:fs";

const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]));
const hash = BigInt.asUintN(64, instance.exports.hash());
console.log(instance.exports.lanes(), hash.toString(16).padStart(16, "0"));
