// An ST7789 behind 240×240 glass. It throws where the datasheet promises nothing, and at any
// command that it does not model.

const SIDE = 240;
/** The controller has memory for more rows than the glass shows, and scans them all. */
const ROWS = 320;
const MILLISECOND = 1e6;

/** Bits of MADCTL. */
const [FLIP_ROWS, FLIP_COLUMNS, EXCHANGE, SCAN_UPWARDS, BLUE_FIRST] = [0x80, 0x40, 0x20, 0x10, 0x08];

/** Each command's name and number of parameters. */
const COMMANDS = new Map([
  [0x00, ['NOP', 0]],
  [0x01, ['SWRESET', 0]],
  [0x11, ['SLPOUT', 0]],
  [0x13, ['NORON', 0]],
  [0x20, ['INVOFF', 0]],
  [0x21, ['INVON', 0]],
  [0x26, ['GAMSET', 1]],
  [0x28, ['DISPOFF', 0]],
  [0x29, ['DISPON', 0]],
  [0x2a, ['CASET', 4]],
  [0x2b, ['RASET', 4]],
  [0x2c, ['RAMWR', 0]],
  [0x34, ['TEOFF', 0]],
  [0x35, ['TEON', 1]],
  [0x36, ['MADCTL', 1]],
  [0x3a, ['COLMOD', 1]],
  [0xb2, ['PORCTRL', 5]],
  [0xb7, ['GCTRL', 1]],
  [0xbb, ['VCOMS', 1]],
  [0xc0, ['LCMCTRL', 1]],
  // The datasheet gives a second, constant parameter, which both boards' makers leave out.
  [0xc2, ['VDVVRHEN', 1, 2]],
  [0xc3, ['VRHS', 1]],
  [0xc4, ['VDVS', 1]],
  [0xc6, ['FRCTRL2', 1]],
  [0xd0, ['PWCTRL1', 2]],
  [0xe0, ['PVGAMCTRL', 14]],
  [0xe1, ['NVGAMCTRL', 14]],
]);

export class St7789 {
  /** Called with `{ torn }` when a write has filled its window. */
  onFrame = () => {};

  #clock;
  #memory = new Uint16Array(SIDE * ROWS);
  #lastFrame = null;
  #resetSince = null;
  #wasReset = false;
  #readyAt = 0;
  #mayWakeAt = 0;
  #state = defaults();
  #command = null;
  #parameters = [];
  #write = null;

  constructor(clock) {
    this.#clock = clock;
  }

  holdInReset(held) {
    if (held) {
      this.#resetSince ??= this.#clock.nanos;
    } else if (this.#resetSince !== null) {
      // The controller takes a shorter pulse for noise.
      if (this.#clock.nanos - this.#resetSince >= 10_000) this.#reset();
      this.#resetSince = null;
    }
  }

  command(code) {
    const [name, least, most = least] = COMMANDS.get(code) ?? fail(`command 0x${code.toString(16)} is not modelled`);
    if (this.#resetSince !== null) fail(`${name} came during a reset`);
    if (!this.#wasReset && name !== 'SWRESET') fail(`${name} came before a reset of at least 10 µs`);
    if (this.#clock.nanos < this.#readyAt) fail(`${name} came within 5 ms of a reset or SLPOUT`);
    if (this.#parameters.length < this.#command?.least) fail(`${this.#command.name} has too few parameters`);
    this.#command = { name, least, most };
    this.#parameters = [];
    this.#write = null;
    if (least === 0) this.#apply(name, []);
  }

  data(byte) {
    const write = this.#write;
    if (write === null) {
      const { name, least, most } = this.#command ?? fail('data came before a command');
      const count = this.#parameters.push(byte);
      if (count > most) fail(`${name} has too many parameters`);
      if (count === least) this.#apply(name, this.#parameters);
    } else if (write.highByte < 0) {
      write.highByte = byte;
    } else {
      this.#store(write, (write.highByte << 8) | byte);
      write.highByte = -1;
    }
  }

  /**
   * The last whole frame as RGB565, seen on a board whose maker gets an upright picture with the
   * MADCTL value `mounting`.
   */
  picture(mounting) {
    const { awake, on, inverted, order } = this.#state;
    if (!awake) fail('it is asleep');
    if (!on) fail('its display is off');
    const frame = this.#lastFrame ?? fail('no whole frame has been written');
    return Array.from({ length: SIDE * SIDE }, (_, index) => {
      const stored = frame[address(mounting, index % SIDE, Math.floor(index / SIDE))];
      // This glass shows true colours only with inversion on.
      const pixel = inverted ? stored : stored ^ 0xffff;
      return order & BLUE_FIRST ? ((pixel & 0x1f) << 11) | (pixel & 0x7e0) | (pixel >> 11) : pixel;
    });
  }

  /** The TE pin, which is high between scans, and how long it will stay as it is. */
  tearingSignal() {
    const { awake, tearing, porch } = this.#state;
    if (!awake || !tearing) return { high: false, nanosLeft: MILLISECOND / 10 };
    const line = this.#linesScanned() % (porch + ROWS);
    const high = line < porch;
    return { high, nanosLeft: ((high ? porch : porch + ROWS) - line) * this.#lineNanos() + 1 };
  }

  #reset() {
    this.#state = defaults();
    this.#wasReset = true;
    this.#command = this.#write = this.#lastFrame = null;
    this.#readyAt = this.#clock.nanos + 5 * MILLISECOND;
    this.#mayWakeAt = this.#clock.nanos + 120 * MILLISECOND;
  }

  #apply(name, [first, second, third, fourth]) {
    const state = this.#state;
    const span = () => [(first << 8) | second, (third << 8) | fourth];
    switch (name) {
      case 'SWRESET':
        return this.#reset();
      case 'SLPOUT':
        if (this.#clock.nanos < this.#mayWakeAt) fail('SLPOUT came within 120 ms of a reset');
        this.#readyAt = this.#clock.nanos + 5 * MILLISECOND;
        return Object.assign(state, { awake: true, wokeAt: this.#clock.nanos });
      case 'INVOFF':
      case 'INVON':
        return (state.inverted = name === 'INVON');
      case 'DISPOFF':
      case 'DISPON':
        return (state.on = name === 'DISPON');
      case 'TEOFF':
      case 'TEON':
        if (first & 1) fail('a tearing signal for each line is not modelled');
        return (state.tearing = name === 'TEON');
      case 'CASET':
        return (state.columns = span());
      case 'RASET':
        return (state.rows = span());
      case 'MADCTL':
        return (state.order = first);
      case 'COLMOD':
        return (state.isRgb565 = (first & 7) === 5);
      case 'PORCTRL':
        if (!(first & 0x7f) || !(second & 0x7f)) fail('a porch must be at least one line');
        return (state.porch = (first & 0x7f) + (second & 0x7f));
      case 'FRCTRL2':
        return (state.lineClocks = 250 + 16 * (first & 0x1f));
      case 'LCMCTRL':
        if (first !== 0x2c) fail('LCMCTRL changes what MADCTL means, which is not modelled');
        return;
      case 'RAMWR':
        return this.#startWrite();
    }
  }

  #startWrite() {
    const { isRgb565, order, columns, rows } = this.#state;
    if (!isRgb565) fail('pixels came, and COLMOD is not 16 bits');
    const [[left, right], [top, bottom]] = [columns, rows];
    const [width, height] = order & EXCHANGE ? [ROWS, SIDE] : [SIDE, ROWS];
    if (left > right || right >= width || top > bottom || bottom >= height) {
      fail(`the window ${left}..${right} by ${top}..${bottom} is not within its memory`);
    }
    this.#write = { left, right, top, bottom, x: left, y: top, highByte: -1, scans: new Set() };
  }

  #store(write, pixel) {
    const at = address(this.#state.order, write.x, write.y);
    this.#memory[at] = pixel;
    if (write.x === write.left || write.x === write.right) write.scans.add(this.#nextScanOf(Math.floor(at / SIDE)));
    if (write.x++ < write.right) return;
    write.x = write.left;
    if (write.y++ < write.bottom) return;
    write.y = write.top;
    this.#lastFrame = this.#memory.slice();
    // A frame is torn if its rows reach the glass in different scans.
    this.onFrame({ torn: write.scans.size > 1 });
    write.scans.clear();
  }

  #nextScanOf(row) {
    const { porch, order } = this.#state;
    const line = porch + (order & SCAN_UPWARDS ? ROWS - 1 - row : row);
    return Math.ceil((this.#linesScanned() - line) / (porch + ROWS));
  }

  #linesScanned() {
    return (this.#clock.nanos - this.#state.wokeAt) / this.#lineNanos();
  }

  /** The controller's oscillator is nominally 10 MHz. */
  #lineNanos() {
    return this.#state.lineClocks * 100;
  }
}

function defaults() {
  return {
    awake: false,
    wokeAt: 0,
    on: false,
    inverted: false,
    tearing: false,
    isRgb565: false,
    order: 0,
    columns: [0, SIDE - 1],
    rows: [0, ROWS - 1],
    porch: 24,
    lineClocks: 490,
  };
}

/** Where in memory the pixel (x, y) of a write lands, under the MADCTL value `order`. */
function address(order, x, y) {
  const column = order & EXCHANGE ? y : x;
  const row = order & EXCHANGE ? x : y;
  return (order & FLIP_ROWS ? ROWS - 1 - row : row) * SIDE + (order & FLIP_COLUMNS ? SIDE - 1 - column : column);
}

function fail(problem) {
  throw new Error(`the panel: ${problem}`);
}
