// A debug probe that drains RTT's first channel from RAM.

const MARK = 'SEGGER RTT';
const POLL_NANOS = 250_000;
const BLOCK_IF_FULL = 2;
/** Offsets in the control block. */
const [BUFFER, SIZE, WRITE, READ, FLAGS] = [28, 32, 36, 40, 44];

export class Probe {
  #rp2040;
  #block;
  #bytes = [];

  constructor({ rp2040, clock }, block) {
    this.#rp2040 = rp2040;
    this.#block = block;
    const poll = clock.createAlarm(() => {
      this.#drain();
      poll.schedule(POLL_NANOS);
    });
    poll.schedule(POLL_NANOS);
  }

  /** The bytes that have come since the last call. */
  take() {
    return this.#bytes.splice(0);
  }

  #drain() {
    const rp2040 = this.#rp2040;
    const block = this.#block;
    if (![...MARK].every((letter, at) => rp2040.readUint8(block + at) === letter.charCodeAt(0))) return;
    const [buffer, size, write, read] = [BUFFER, SIZE, WRITE, READ].map((at) => rp2040.readUint32(block + at));
    // Start-up may be part of the way through copying the block.
    if (write >= size || read >= size) return;
    for (let at = read; at !== write; at = (at + 1) % size) this.#bytes.push(rp2040.readUint8(buffer + at));
    rp2040.writeUint32(block + READ, write);
    // As probe-rs does, so that no message is lost.
    rp2040.writeUint32(block + FLAGS, BLOCK_IF_FULL);
  }
}
