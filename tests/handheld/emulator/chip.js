// An RP2040 that starts as its boot ROM would start it, and counts the cycles that it is awake.

import { RP2040 } from 'rp2040js';

const FLASH = 0x10000000;
const BOOT2 = 0x20041f00;
const BOOT2_LENGTH = 256;
const SP = 13;
const PC = 15;

export class Chip {
  rp2040 = new RP2040();
  clock = this.rp2040.clock;
  busyCycles = 0;
  #lowestStack = BOOT2;
  #asleep = false;
  #paused = false;

  constructor(flash) {
    const { rp2040 } = this;
    rp2040.flash.set(flash);
    const boot2 = rp2040.flash.subarray(0, BOOT2_LENGTH);
    if (crc(boot2.subarray(0, -4)) !== rp2040.flashView.getUint32(BOOT2_LENGTH - 4, true)) {
      throw new Error("boot2's CRC is wrong, so the boot ROM would not start this flash");
    }
    boot2.forEach((byte, index) => rp2040.writeUint8(BOOT2 + index, byte));
    rp2040.core.PC = rp2040.core.SP = BOOT2;
    rp2040.onBreak = () => {
      throw new Error('the firmware hit a breakpoint or an undefined instruction');
    };
  }

  /** The deepest that the stack has been, from the top that the vector table names. */
  get stackBytes() {
    return this.rp2040.readUint32(FLASH + BOOT2_LENGTH) - this.#lowestStack;
  }

  get whereabouts() {
    return `after ${(this.clock.nanos / 1e6).toFixed(3)} ms, at 0x${this.rp2040.core.PC.toString(16)}`;
  }

  /** Runs for `nanos`, or until `pause` is called. */
  run(nanos) {
    const end = this.clock.createAlarm(() => this.pause());
    end.schedule(nanos);
    this.#paused = false;
    while (!this.#paused) {
      if (this.#asleep) this.#sleep();
      else this.#execute();
    }
    end.cancel();
  }

  pause() {
    this.#paused = true;
  }

  #execute() {
    const { rp2040, clock } = this;
    const { core } = rp2040;
    const { registers } = core;
    while (!this.#paused && !this.#asleep) {
      if (registers[PC] < FLASH) throw new Error('the firmware called the boot ROM, which is not here');
      const cycles = core.executeInstruction();
      this.busyCycles += cycles;
      if (registers[SP] < this.#lowestStack) this.#lowestStack = registers[SP];
      // Sleep is kept here because rp2040js, on waking, enters a handler that PRIMASK holds back.
      this.#asleep = core.waiting;
      core.waiting = false;
      clock.tick((cycles * 1e9) / rp2040.clkSys);
    }
  }

  #sleep() {
    const { clock } = this;
    const { core } = this.rp2040;
    while (!this.#paused && this.#asleep) {
      this.#asleep = !(core.pendingInterrupts & core.enabledInterrupts || core.pendingSystick);
      if (this.#asleep) clock.tick(clock.nanosToNextAlarm);
    }
  }
}

/** CRC-32/MPEG-2, which the boot ROM uses and Node lacks. */
function crc(bytes) {
  let sum = -1;
  for (const byte of bytes) {
    sum ^= byte << 24;
    for (let bit = 0; bit < 8; bit++) sum = (sum << 1) ^ (sum < 0 ? 0x04c11db7 : 0);
  }
  return sum >>> 0;
}
