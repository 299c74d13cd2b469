// The wires between the chip and the panel. rp2040js sends SPI words in no time; here they take it.

import { GPIOPinState } from 'rp2040js';

const FASTEST_HERTZ = 62.5e6;
/** The RP2040's SPI idles between words, even when its queue is full. */
const GAP_CLOCKS = 1.5;
const SPI_FUNCTION = 1;
/** Fields of SSPCR0. */
const [FRAME_FORMAT, POLARITY, PHASE] = [0x30, 0x40, 0x80];

export function connect({ rp2040, clock }, panel, board) {
  const spi = rp2040.spi[board.spi];
  const { gpio } = rp2040;
  let [selected, isData, word, bits] = [false, false, 0, 0];

  const watch = (pin, name, change) =>
    gpio[pin].addListener((state) => {
      if (spi.busy) throw new Error(`${name} changed while a word was on the wire`);
      change(state);
    });
  watch(board.chip_select, 'chip select', (state) => (selected = state === GPIOPinState.Low));
  watch(board.data_command, 'data/command', (state) => (isData = state === GPIOPinState.High));
  watch(board.reset, 'reset', (state) => panel.holdInReset(state === GPIOPinState.Low));

  const arrival = clock.createAlarm(() => {
    for (let shift = bits - 8; shift >= 0; shift -= 8) {
      const byte = (word >> shift) & 0xff;
      if (isData) panel.data(byte);
      else panel.command(byte);
    }
    spi.completeTransmit(0);
  });

  spi.onTransmit = (value) => {
    const { control0, clockFrequency, dataBits } = spi;
    if (!spi.enabled || !clockFrequency) throw new Error('SPI is not enabled');
    if (gpio[board.clock].functionSelect !== SPI_FUNCTION || gpio[board.data].functionSelect !== SPI_FUNCTION) {
      throw new Error(`GPIO ${board.clock} and ${board.data} are not both given to SPI`);
    }
    if (!selected) throw new Error('a word was sent while the panel was not selected');
    if (clockFrequency > FASTEST_HERTZ) throw new Error(`SPI runs at ${clockFrequency / 1e6} MHz, above 62.5`);
    if (control0 & FRAME_FORMAT || !(control0 & POLARITY) !== !(control0 & PHASE)) {
      throw new Error('the panel reads on the rising edge, which needs SPI mode 0 or 3');
    }
    if (dataBits % 8) throw new Error(`a word of ${dataBits} bits is not whole bytes`);
    word = value;
    bits = dataBits;
    arrival.schedule(((bits + GAP_CLOCKS) * 1e9) / clockFrequency);
  };

  if (board.tearing !== null) {
    const edge = clock.createAlarm(() => {
      const { high, nanosLeft } = panel.tearingSignal();
      gpio[board.tearing].setInputValue(high);
      edge.schedule(nanosLeft);
    });
    edge.schedule(0);
  }
}
