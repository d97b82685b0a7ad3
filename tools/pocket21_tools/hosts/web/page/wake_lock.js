// Keeps a phone's display on while the player only watches, and so touches nothing.

let lock = null; // a promise

export function keepDisplayOn(wanted) {
  if (wanted) {
    lock ??= navigator.wakeLock?.request("screen").catch(() => null); // as when power is saved
  } else {
    lock?.then((granted) => granted?.release());
    lock = null;
  }
}
