// What is outside the pins: contacts that join two of them, and the display's lines.
import { Controller } from './controller.mjs';
import { BitBangedTarget } from './i2c.mjs';

const PINS = 30;
const GROUND = -1; // A contact may join a pin to it.
const FUNCTION_PWM = 4;

export class Wires {
  edges = Array(PINS).fill(0); // This counts how often each pin was driven high.
  #closed = new Map();
  #chip = null;

  constructor(board) {
    this.board = board;
    this.attachDisplay({ address: null });
  }

  attach(chip) {
    this.#chip = chip;
    chip.gpio.forEach((pin, number) =>
      pin.addListener((state) => {
        if (state === this.board.library.GPIOPinState.High) this.edges[number]++;
        if (pin.functionSelect !== FUNCTION_PWM) this.settle();
      }),
    );
  }

  // An address of null is no display, and so no pull-up resistors either.
  attachDisplay(display) {
    this.display = display;
    this.controller = new Controller(display.sh1106);
    this.target = new BitBangedTarget(this.board, display.address);
    this.settle();
  }

  contact(a, b, closed) {
    if (closed) this.#closed.set(`${a} ${b}`, [a, b]);
    else this.#closed.delete(`${a} ${b}`);
    this.settle();
  }

  settle() {
    if (!this.#chip) return;
    const { gpio } = this.#chip;
    gpio.forEach((pin, number) => {
      const level = this.#level(this.#net(number), pin.rawInputValue);
      if (level !== pin.rawInputValue) pin.setInputValue(level); // This latches an edge.
    });
    const { address, sda, scl } = this.display;
    if (address === null) return;
    const held = this.target.holdsSda;
    this.target.see(gpio[sda].rawInputValue, gpio[scl].rawInputValue);
    if (held !== this.target.holdsSda) this.settle();
  }

  // Contacts have no diodes, so three closed keys make a ghost as on a membrane keypad.
  #net(pin) {
    const net = [pin];
    for (const member of net) {
      for (const [a, b] of this.#closed.values()) {
        const other = a === member ? b : b === member ? a : member;
        if (!net.includes(other)) net.push(other);
      }
    }
    return net;
  }

  #level(net, floating) {
    const { Low, High, InputPullUp, InputPullDown } = this.board.library.GPIOPinState;
    const states = net.map((pin) => (pin === GROUND ? Low : this.#chip.gpio[pin].value));
    const { address, sda, scl } = this.display;
    if (states.includes(Low) && states.includes(High)) this.board.counts.shorts++;
    if (states.includes(Low) || (this.target.holdsSda && net.includes(sda))) return false;
    if (states.includes(High)) return true;
    const supplied = this.board.supply.level(net[0], states.includes(InputPullDown));
    if (supplied !== undefined) return supplied;
    if (address !== null && (net.includes(sda) || net.includes(scl))) return true;
    return states.includes(InputPullUp) || (floating && !states.includes(InputPullDown));
  }
}
