// The supply as the chip senses it, and the latch by which revision C cuts off its cells.
const [VBUS_PIN, SWITCH_PIN, VSYS_PIN, VSYS_CHANNEL] = [24, 25, 29, 3];
const FULL_SCALE_MV = 9900; // The ADC gets a third of VSYS, and compares it with 3.3 V.
const GROUND_MV = 90; // The ADC has a small offset.
const LATCH_NS = 30e6; // This is the slowest that the latch can be.

export class Supply {
  vsys = 0;
  vbus = false;
  sensed = true; // On a clone the two pins float instead, and `vsys` is what GP29 happens to read.
  wireless = false; // On a Pico W, GP29 gets VSYS only while GP25 is high.
  cutOffPin = null;
  latched = false;

  constructor(board) {
    this.board = board;
  }

  attach(chip) {
    const millivolts = () => {
      const switchedOn = chip.gpio[SWITCH_PIN].value === this.board.library.GPIOPinState.High;
      if (this.wireless && !switchedOn) return GROUND_MV;
      if (!chip.gpio[VSYS_PIN].pulldownEnabled) return this.vsys;
      return this.sensed ? 0.4 * this.vsys : GROUND_MV; // The pull-down is about as strong as the divider.
    };
    const get = () => Math.min(4095, Math.round((millivolts() * 4096) / FULL_SCALE_MV));
    Object.defineProperty(chip.adc.channelValues, VSYS_CHANNEL, { get });

    const latch = chip.clock.createAlarm(() => this.change({ latched: true }));
    chip.gpio.forEach((pin, number) =>
      pin.addListener((state) => {
        if (number !== this.cutOffPin) return;
        latch.cancel();
        if (state === this.board.library.GPIOPinState.High) latch.schedule(LATCH_NS);
      }),
    );
  }

  change(fields) {
    Object.assign(this, fields);
    if (this.latched && !this.vbus) this.board.powerOff();
    this.board.wires.settle();
  }

  // The level that the supply gives to a pin that nothing drives, or undefined if it gives none.
  level(pin, pulledDown) {
    if (pin === VBUS_PIN) return this.sensed && !this.wireless ? this.vbus : !pulledDown;
    return pin === this.cutOffPin ? false : undefined;
  }
}
