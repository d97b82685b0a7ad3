// The piezo: a square wave, one tune at a time.

const VOLUME = 0.05;

export class Buzzer {
  #audio;
  #voice;

  constructor() {
    // Browsers allow sound only after a gesture; for a touch, that is when it ends.
    for (const type of ["keydown", "mousedown", "pointerup", "click"]) {
      addEventListener(type, () => this.#wake(), { capture: true });
    }
  }

  /** Starts [hz, ms, hz, ms, ...] in place of what was playing; 0 Hz is a rest. */
  play(tune) {
    this.#voice?.disconnect();
    const audio = this.#audio;
    if (!audio || !tune.length) return;
    const wave = new OscillatorNode(audio, { type: "square" });
    this.#voice = wave.connect(new GainNode(audio, { gain: 0 }));
    this.#voice.connect(audio.destination);
    let time = audio.currentTime + 0.01; // a click is so short that a late start would lose it
    wave.start(time);
    for (let at = 0; at < tune.length; at += 2) {
      wave.frequency.setValueAtTime(tune[at], time);
      this.#voice.gain.setValueAtTime(tune[at] ? VOLUME : 0, time);
      time += tune[at + 1] / 1000;
    }
    wave.stop(time);
  }

  #wake() {
    if (!window.AudioContext) return;
    this.#audio ??= new AudioContext();
    this.#audio.resume().catch(() => {}); // with no sound device, the game is silent
  }
}
