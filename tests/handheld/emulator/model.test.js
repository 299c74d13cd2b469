// Each rule of the model, broken once. A driver here writes the chip's registers directly.

import assert from 'node:assert/strict';
import test from 'node:test';

import { RP2040 } from 'rp2040js';

import { Buttons } from './buttons.js';
import { St7789 } from './st7789.js';
import { connect } from './wires.js';

const BOARD = { spi: 0, clock: 6, data: 7, chip_select: 5, data_command: 9, reset: 4, tearing: 8 };
const [CONTROL, ENABLE, DATA, DIVIDER] = [0, 4, 8, 16].map((offset) => 0x4003c000 + offset);
const [SLPOUT, INVON, DISPON, CASET, RASET, RAMWR, TEON, MADCTL, COLMOD] = [
  0x11, 0x21, 0x29, 0x2a, 0x2b, 0x2c, 0x35, 0x36, 0x3a,
];
const RED = 0xf800;

class Driver {
  rp2040 = new RP2040();
  clock = this.rp2040.clock;
  panel = new St7789(this.clock);

  constructor() {
    connect(this, this.panel, BOARD);
    for (const pin of [BOARD.clock, BOARD.data]) this.select(pin, 1);
    this.write(CONTROL, 7).write(DIVIDER, 2).write(ENABLE, 2).set(BOARD.chip_select, false);
  }

  write(address, value) {
    this.rp2040.writeUint32(address, value);
    return this;
  }

  select(pin, role) {
    return this.write(0x40014004 + 8 * pin, role);
  }

  set(pin, high) {
    this.write(high ? 0xd0000014 : 0xd0000018, 1 << pin);
    return this.write(0xd0000024, 1 << pin).select(pin, 5);
  }

  wait(milliseconds) {
    this.clock.tick(milliseconds * 1e6);
    return this;
  }

  reset(milliseconds = 1) {
    return this.set(BOARD.reset, false).wait(milliseconds).set(BOARD.reset, true);
  }

  send(command, ...bytes) {
    this.set(BOARD.data_command, false).write(DATA, command).wait(0.001).set(BOARD.data_command, true);
    for (const byte of bytes) this.write(DATA, byte).wait(0.001);
    return this;
  }

  wake() {
    return this.reset().wait(120).send(SLPOUT).wait(5).send(COLMOD, 0x55);
  }

  /** Writes a red pixel in the first corner, under the MADCTL value `order`. */
  dot(order) {
    return this.send(MADCTL, order).send(CASET, 0, 0, 0, 0).send(RASET, 0, 0, 0, 0).send(RAMWR, 0xf8, 0);
  }

  /** Fills the first column, with a pause after each row. */
  column(milliseconds) {
    this.send(CASET, 0, 0, 0, 0).send(RASET, 0, 0, 0, 239).send(RAMWR);
    for (let row = 0; row < 240; row++) this.write(DATA, 0).write(DATA, 0).wait(milliseconds);
  }
}

const FAULTS = {
  'before a reset': (driver) => driver.reset(0.005).wait(120).send(SLPOUT),
  'during a reset': (driver) => driver.set(BOARD.reset, false).send(SLPOUT),
  'COLMOD came within 5 ms': (driver) => driver.reset().wait(4).send(COLMOD, 0x55),
  'within 120 ms': (driver) => driver.reset().wait(119).send(SLPOUT),
  'DISPON came within 5 ms': (driver) => driver.reset().wait(120).send(SLPOUT).wait(4).send(DISPON),
  'not 16 bits': (driver) => driver.wake().send(COLMOD, 0x66).dot(0),
  'too few': (driver) => driver.wake().send(CASET, 0, 0).send(DISPON),
  'too many': (driver) => driver.wake().send(MADCTL, 0, 0),
  'not modelled': (driver) => driver.wake().send(0x39),
  'not within its memory': (driver) => driver.wake().send(CASET, 0, 0, 0, 240).send(RAMWR),
  'is asleep': (driver) => driver.reset().panel.picture(0),
  'display is off': (driver) => driver.wake().dot(0).panel.picture(0),
  'mode 0 or 3': (driver) => driver.write(CONTROL, 0x87).wake(),
  'above 62.5': (driver) => Object.assign(driver.rp2040, { clkPeri: 133e6 }) && driver.wake(),
  'not enabled': (driver) => driver.write(ENABLE, 0).wake(),
  'given to SPI': (driver) => driver.select(BOARD.data, 5).wake(),
  'not selected': (driver) => driver.set(BOARD.chip_select, true).wake(),
  'on the wire': (driver) => driver.wake().write(DATA, 0).set(BOARD.data_command, false),
};

for (const [message, fault] of Object.entries(FAULTS)) {
  test(`a fault is named: ${message}`, () => assert.throws(() => fault(new Driver()), new RegExp(message)));
}

test('the picture follows MADCTL, the mounting and inversion', () => {
  const seen = (order, mounting) => new Driver().wake().send(INVON).send(DISPON).dot(order).panel.picture(mounting);
  assert.equal(seen(0x04, 0x04).indexOf(RED), 0);
  assert.equal(seen(0x60, 0x70).indexOf(RED), 0);
  assert.equal(seen(0x40, 0x04).indexOf(RED), 239);
  assert.equal(seen(0x00, 0x70).indexOf(RED), 239 * 240);
  assert.equal(seen(0x80, 0x04).indexOf(RED), -1, 'flipped rows start beyond the glass');
  assert.equal(seen(0x08, 0x04)[0], 0x001f);
  assert.equal(new Driver().wake().send(DISPON).dot(0).panel.picture(0)[0], RED ^ 0xffff);
});

test('a word takes its bits and a gap', () => {
  const driver = new Driver().wake().send(RAMWR).write(CONTROL, 15).write(DATA, 0);
  driver.clock.tick(279);
  assert.ok(driver.rp2040.spi[0].busy);
  driver.clock.tick(2);
  assert.ok(!driver.rp2040.spi[0].busy);
});

test('a write is torn when the scan crosses it', () => {
  const isTorn = (delay, rowTime) => {
    const driver = new Driver().wake().send(TEON, 0);
    let result;
    driver.panel.onFrame = ({ torn }) => (result = torn);
    for (let step = 0; step < 2000 && !driver.rp2040.gpio[BOARD.tearing].rawInputValue; step++) driver.wait(0.01);
    driver.wait(delay).column(rowTime);
    return result;
  };
  assert.equal(isTorn(0, 0.04), false, 'ahead of the scan');
  assert.equal(isTorn(0, 0.067), true, 'overtaken');
  assert.equal(isTorn(1.3, 0.067), false, 'behind the scan');
});

test('a button needs its pull-up, and bounces', () => {
  const driver = new Driver();
  const buttons = new Buttons(driver, [2]);
  const level = () => Number(driver.rp2040.gpio[2].inputValue);
  driver.write(0x4001c00c, 0x40);
  assert.equal(level(), 0);
  driver.write(0x4001c00c, 0x48);
  assert.equal(level(), 1);
  buttons.hold([2], 1e6);
  assert.match(Array.from({ length: 50 }, () => driver.wait(0.03) && level()).join(''), /^(0+1+){3}0+$/);
});
