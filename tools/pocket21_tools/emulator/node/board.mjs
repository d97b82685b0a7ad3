// The Pico: a chip that is made anew at each reset, around a flash and a clock that go on.
import { Flash } from './flash.mjs';
import { attachI2C } from './i2c.mjs';
import { Supply } from './supply.mjs';
import { attachRegisters, run } from './thumb.mjs';
import { attachWaking } from './waking.mjs';
import { Wires } from './wires.mjs';

const BUSY_NS = 8e6; // Being awake for this long counts as activity, which a keypad scan or an idle turn does not.
const CRYSTAL_HZ = 12e6; // Light sleep stops the PLL, and leaves the core on this.
const SOF_RD = 0x48; // This is a register of the USB controller.

export class Board {
  now = 0; // nanoseconds
  stall = 0; // The instruction in hand waits so long for the bus or the flash.
  lastActivity = 0;
  powered = false;
  counts = { awake_ns: 0, asleep_ns: 0, erases: 0, programs: 0, boots: 0, shorts: 0, light_sleep_ns: 0, naps: 0 };
  #events = [];
  #contacts = []; // [time, pin, pin, closed], by time
  #typed = [];

  constructor(library, bootrom, seed) {
    this.library = library;
    this.seed = seed;
    this.flash = new Flash(this, bootrom);
    this.supply = new Supply(this);
    this.wires = new Wires(this);
  }

  // Seeded, so that a run repeats exactly. A linear congruential generator's top bits will do.
  random() {
    this.seed = (Math.imul(this.seed, 1664525) + 1013904223) >>> 0;
    return this.seed / 2 ** 32;
  }

  log(...event) {
    this.#events.push(event);
  }

  noteActivity() {
    this.lastActivity = Math.max(this.lastActivity, this.now + this.stall);
  }

  report() {
    const { now, powered, counts, wires } = this;
    return { now, powered, counts, edges: wires.edges, events: this.#events.splice(0) };
  }

  // A host that comes after power-on resets the bus, and so starts to enumerate.
  connectHost() {
    this.#plugIntoHost(this.chip);
    this.chip.usbCtrl.onUSBEnabled();
  }

  type(bytes) {
    for (const byte of bytes) this.#typed.push(byte);
  }

  scheduleContacts(changes) {
    for (const [delay, ...change] of changes) this.#contacts.push([this.now + delay, ...change]);
    this.#contacts.sort((a, b) => a[0] - b[0]);
    this.lastActivity = Math.max(this.lastActivity, this.#contacts.at(-1)[0]);
    this.#applyContacts();
  }

  powerOff() {
    this.powered = false;
  }

  powerOn() {
    const chip = (this.chip = new this.library.RP2040());
    const ignore = () => {};
    chip.logger = { debug: ignore, info: ignore, warn: ignore, error: ignore };
    attachWaking(chip);
    attachRegisters(chip.core);
    this.flash.attach(chip);
    chip.core.PC = 0x10000000;
    chip.peripherals[0x40058].onWatchdogTrigger = () => (this.resetting = true);
    chip.peripherals[0x40060] = {
      // The ring oscillator: its random bit, and "stable" for everything else.
      readUint32: (offset) => (offset === 0x1c ? +(this.random() < 0.5) : 0x80001000),
      writeUint32: ignore,
      writeUint32Atomic: ignore,
    };
    Object.assign(this, { powered: true, resetting: false, usb: null, wokeAt: this.now });
    this.#typed = [];
    this.counts.boots++;
    this.wires.attach(chip);
    attachI2C(this, chip);
    this.supply.attach(chip);
    this.wires.settle();
    if (this.supply.vbus) this.#plugIntoHost(chip);
  }

  runUntil(end) {
    while (this.now < end) {
      const stop = Math.min(end, this.#contacts[0]?.[0] ?? end);
      if (this.powered) this.#execute(stop);
      else this.now = stop;
      this.#applyContacts();
      if (this.resetting && this.powered) this.powerOn();
    }
  }

  #plugIntoHost(chip) {
    const usb = new this.library.USBCDC(chip.usbCtrl);
    // A host numbers its frames, one a millisecond. The chip hears none while its clocks are stopped.
    let frame = 0;
    const read = chip.usbCtrl.readUint32.bind(chip.usbCtrl);
    chip.usbCtrl.readUint32 = (offset) => {
      if (offset !== SOF_RD) return read(offset);
      if (this.supply.vbus) frame = Math.floor((this.now - this.counts.light_sleep_ns) / 1e6) % 2048;
      return frame;
    };
    usb.onDeviceConnected = () => (this.usb = usb);
    usb.onSerialData = (bytes) => {
      this.log('serial', Buffer.from(bytes).toString('base64'));
      this.onSerial(bytes);
    };
  }

  #applyContacts() {
    while (this.#contacts[0]?.[0] <= this.now) this.wires.contact(...this.#contacts.shift().slice(1));
  }

  #execute(stop) {
    const { chip, counts, usb } = this;
    const { core, clock } = chip;
    while (usb && this.#typed.length && !usb.txFIFO.full) usb.sendSerialByte(this.#typed.shift());
    while (this.now < stop && this.powered && !this.resetting) {
      // An interrupt that was already pending, though masked, ends a WFI.
      if (core.waiting && core.checkForInterrupts()) core.waiting = false;
      if (core.waiting) {
        const nap = Math.min(stop - this.now, clock.nextAlarm ? clock.nanosToNextAlarm : Infinity);
        counts.asleep_ns += nap;
        if (chip.clkSys <= CRYSTAL_HZ) counts.light_sleep_ns += nap;
        this.wokeAt = this.now += nap;
        clock.tick(nap);
      } else {
        this.#work(stop);
      }
    }
  }

  #work(stop) {
    const { chip, counts } = this;
    const { core, clock } = chip;
    const start = this.now;
    do {
      if (core.interruptsUpdated) core.checkForInterrupts();
      // Until the next alarm, only an instruction that is left to rp2040js can raise an interrupt.
      const calm = Math.min(stop - this.now, clock.nextAlarm ? clock.nanosToNextAlarm : Infinity, BUSY_NS);
      const budget = Math.max(Math.ceil((calm * chip.clkSys) / 1e9), 1);
      const cycles = run(core, budget);
      this.#spend(cycles);
      if (cycles < budget) this.#spend(core.executeInstruction());
    } while (this.now < stop && !core.waiting && this.powered && !this.resetting);
    if (core.waiting && chip.clkSys <= CRYSTAL_HZ) counts.naps++;
    counts.awake_ns += this.now - start;
    if (this.now - this.wokeAt > BUSY_NS) this.noteActivity();
  }

  #spend(cycles) {
    const nanos = cycles * (1e9 / this.chip.clkSys) + this.stall;
    this.stall = 0;
    this.now += nanos;
    this.chip.clock.tick(nanos);
  }
}
