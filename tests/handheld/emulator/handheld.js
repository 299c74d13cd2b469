// A board: the chip, with its panel, its buttons and perhaps a probe.

import { GPIOPinState } from 'rp2040js';

import { Buttons } from './buttons.js';
import { Chip } from './chip.js';
import { Probe } from './probe.js';
import { St7789 } from './st7789.js';
import { connect } from './wires.js';

export class Handheld {
  #board;
  #panel;
  #probe;

  /** `rtt` is the address of RTT's control block, or null for a board with no probe. */
  constructor(board, flash, rtt) {
    this.chip = new Chip(flash);
    this.buttons = new Buttons(this.chip, board.buttons);
    this.#board = board;
    this.#panel = new St7789(this.chip.clock);
    this.#probe = rtt === null ? null : new Probe(this.chip, rtt);
    connect(this.chip, this.#panel, board);
  }

  /** Runs for `nanos`, or until the panel has got `mostFrames` frames. */
  run(nanos, mostFrames) {
    const { chip } = this;
    const frames = [];
    this.#panel.onFrame = ({ torn }) => {
      if (frames.push({ nanos: Math.round(chip.clock.nanos), torn }) >= mostFrames) chip.pause();
    };
    chip.run(nanos);
    return {
      frames,
      log: this.#probe?.take() ?? [],
      nanos: Math.round(chip.clock.nanos),
      hertz: Math.round(chip.rp2040.clkSys),
      busy_cycles: chip.busyCycles,
      stack_bytes: chip.stackBytes,
    };
  }

  picture() {
    const { backlight, mounting } = this.#board;
    if (this.chip.rp2040.gpio[backlight].value !== GPIOPinState.High) throw new Error('the backlight is off');
    return this.#panel.picture(mounting);
  }
}
