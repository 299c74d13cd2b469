// Serves one emulated handheld to the Rust side: a line of JSON in, a line of JSON out.

import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

import { Handheld } from './handheld.js';

// rp2040js warns of what it does not emulate and carries on, after which nothing can be trusted.
console.warn = console.error = (message) => {
  throw new Error(`rp2040js: ${message.replace(/^\S+ /, '')}`);
};
// Standard output is for replies alone.
console.debug = console.info = () => {};

let handheld;

const requests = {
  boot({ board, flash, rtt }) {
    handheld = new Handheld(board, readFileSync(flash), rtt);
  },
  hold: ({ pins, bounce }) => handheld.buttons.hold(pins, bounce),
  run: ({ nanos, frames }) => handheld.run(nanos, frames ?? Infinity),
  picture: () => handheld.picture(),
};

function answer({ request, ...details }) {
  try {
    return { Ok: requests[request](details) ?? null };
  } catch (error) {
    return { Err: handheld ? `${error.message} (${handheld.chip.whereabouts})` : error.message };
  }
}

for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(answer(JSON.parse(line))));
}
