// Runs the benchmarks' bare program, whose flash comes on standard input, and counts what its ticks cost.
//
//   node profile.js WARM_UP_TICKS R0 R1 R2 R3
//
// It prints `tick CYCLES FLASH_BYTES` for each tick, `at ADDRESS CYCLES TIMES` for each instruction that
// ran after the warm-up, and `checksum NUMBER`.

import { buffer } from 'node:stream/consumers';

import { RP2040 } from 'rp2040js';

const FLASH = 0x10000000;
const END_OF_RAM = 0x20042000;
const CACHE_LINE = 8;
const PC = 15;
const [ASK_FOR_ARGUMENTS, TICK_BEGINS, TICK_ENDS, FINISHED] = [1, 2, 3, 4];

// rp2040js warns of what it does not emulate and carries on, after which nothing can be trusted.
console.warn = console.error = (message) => {
  throw new Error(`rp2040js: ${message}`);
};

const [warmUpTicks, ...programArguments] = process.argv.slice(2).map(Number);
const flash = await buffer(process.stdin);
const linesRead = new Uint8Array(Math.ceil(flash.length / CACHE_LINE));
const cyclesAt = new Float64Array(flash.length);
const timesAt = new Float64Array(flash.length);

/** Notes each cache line that is read, for an instruction or for a constant. */
class WatchedChip extends RP2040 {
  readUint8(address) {
    return super.readUint8(note(address));
  }
  readUint16(address) {
    return super.readUint16(note(address));
  }
  readUint32(address) {
    return super.readUint32(note(address));
  }
}

function note(address) {
  if (address >= FLASH && address < FLASH + flash.length) linesRead[((address - FLASH) / CACHE_LINE) | 0] = 1;
  return address;
}

const chip = new WatchedChip();
const { core } = chip;
const { registers } = core;
chip.flash.set(flash);
core.PC = FLASH;
core.SP = END_OF_RAM;

let reached = null;
chip.onBreak = (breakpoint) => (reached = breakpoint);

/** Gives the cycles up to the next breakpoint, which must be `expected`. */
function runTo(expected, isProfiled = false) {
  let total = 0;
  for (reached = null; reached === null; ) {
    const offset = registers[PC] - FLASH;
    const cycles = core.executeInstruction();
    total += cycles;
    if (isProfiled) {
      cyclesAt[offset] += cycles;
      timesAt[offset]++;
    }
  }
  if (reached !== expected) throw new Error(`the program panicked, at 0x${core.PC.toString(16)}`);
  return total;
}

runTo(ASK_FOR_ARGUMENTS);
registers.set(programArguments);
const lines = [];
for (let tick = 0; tick < programArguments.at(-1); tick++) {
  runTo(TICK_BEGINS);
  linesRead.fill(0);
  const cycles = runTo(TICK_ENDS, tick >= warmUpTicks);
  lines.push(`tick ${cycles} ${CACHE_LINE * linesRead.reduce((sum, read) => sum + read)}`);
}
runTo(FINISHED);
timesAt.forEach((times, offset) => times > 0 && lines.push(`at ${FLASH + offset} ${cyclesAt[offset]} ${times}`));
lines.push(`checksum ${registers[0]}`);
console.log(lines.join('\n'));
