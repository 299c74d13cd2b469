// Runs the WebAssembly build of the program, lending it standard output and an exit.
import { readFileSync, writeSync } from "node:fs";

const host = {
  write: (start, length) => writeSync(1, new Uint8Array(instance.exports.memory.buffer, start, length)),
  exit: (status) => process.exit(status),
};
const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]), { host });
instance.exports.start();
