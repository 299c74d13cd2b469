// Switches to ground. An open one reads high only if the firmware has turned its pull-up on.

/** The parts of the bounce time at which a contact changes again. It ends as it first went. */
const CHATTER = [0.05, 0.15, 0.3, 0.5, 0.7, 1];

export class Buttons {
  #chip;
  #held = new Set();
  #closed = new Set();

  constructor(chip, pins) {
    this.#chip = chip;
    for (const pin of pins) chip.rp2040.gpio[pin].addListener(() => this.#drive(pin));
  }

  /** Holds `pins` and releases the rest. Each contact that changes bounces for `bounce` ns. */
  hold(pins, bounce) {
    const held = new Set(pins);
    for (const pin of new Set([...held, ...this.#held])) {
      if (held.has(pin) === this.#held.has(pin)) continue;
      this.#flip(pin);
      for (const part of bounce ? CHATTER : []) {
        this.#chip.clock.createAlarm(() => this.#flip(pin)).schedule(part * bounce);
      }
    }
    this.#held = held;
  }

  #flip(pin) {
    if (!this.#closed.delete(pin)) this.#closed.add(pin);
    this.#drive(pin);
  }

  #drive(pin) {
    const gpio = this.#chip.rp2040.gpio[pin];
    gpio.setInputValue(gpio.pullupEnabled && !this.#closed.has(pin));
  }
}
