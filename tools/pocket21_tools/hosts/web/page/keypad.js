// Mouse, touch and keyboard. As on the device, a key counts once, when it goes down. Only a
// finger counts when it lifts, since until then it may be the start of a swipe.

import { bringScreenIntoView, screenInView } from "./focus.js";
import { shortcutOf } from "./keyboard.js";

const POWER_SHORTCUT = "q";
const SWIPE_PIXELS = 16;

export function listen(keypad, power, { press, switchPower }) {
  const buttons = [...keypad.querySelectorAll("button")];
  const held = new Map(); // pointer or computer key -> button
  const touches = new Map(); // pointer -> where it came down

  function hold(holder, button) {
    release(holder);
    held.set(holder, button);
    button.classList.add("down");
  }

  function strike(button, event) {
    press(Number(button.dataset.code), event.timeStamp);
  }

  function release(holder) {
    touches.delete(holder);
    held.get(holder)?.classList.remove("down");
    held.delete(holder);
  }

  for (const button of buttons) {
    let pointed = false;
    button.addEventListener("pointerdown", (event) => {
      pointed = event.button === 0;
      if (!pointed) return;
      hold(event.pointerId, button);
      if (event.pointerType === "mouse") strike(button, event);
      else touches.set(event.pointerId, event);
    });
    button.addEventListener("keydown", () => (pointed = false));
    // A click with no pointer before it comes from the keyboard or from assistive software.
    button.addEventListener("click", (event) => {
      if (!pointed) strike(button, event);
      pointed = false;
    });
    button.addEventListener("contextmenu", (event) => event.preventDefault());
  }
  power.addEventListener("click", switchPower);

  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (document.querySelector("dialog[open]")) return;
    const name = shortcutOf(event);
    const onButton = event.target instanceof HTMLButtonElement;
    if (name === "enter" && onButton && !event.repeat) return;
    const button = buttons.find((each) => each.dataset.shortcuts.split(" ").includes(name));
    if (!button && name !== POWER_SHORTCUT) return;
    event.preventDefault();
    if (event.repeat) return;
    // No key answers a question that has been scrolled out of sight.
    if (!screenInView()) return bringScreenIntoView();
    if (onButton) event.target.blur();
    if (!button) return switchPower();
    hold(event.code, button);
    strike(button, event);
  });
  addEventListener("keyup", (event) => release(event.code));
  addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    const start = touches.get(pointerId);
    const moved = start && Math.hypot(clientX - start.clientX, clientY - start.clientY);
    if (moved > SWIPE_PIXELS) release(pointerId);
  });
  addEventListener("pointerup", (event) => {
    if (touches.has(event.pointerId)) strike(held.get(event.pointerId), event);
    release(event.pointerId);
  });
  addEventListener("pointercancel", (event) => release(event.pointerId));
  addEventListener("blur", () => [...held.keys()].forEach(release));
}
