// Enter works the button that has the focus, and is the handheld's ENTER when none has.

const element = (id) => document.getElementById(id);

export function guardFocus() {
  for (const button of document.querySelectorAll("button")) {
    // Only Tab gives a button the focus, so that Enter after a click still means ENTER.
    button.addEventListener("mousedown", (event) => {
      event.preventDefault();
      document.activeElement?.blur();
    });
  }
}

/** After a restart the screen may say ENTER CONTINUE, so the button that did it lets go. */
export function handFocusToScreen() {
  if (document.activeElement instanceof HTMLButtonElement) bringScreenIntoView();
}

export function screenInView() {
  const { top, bottom, height } = element("window").getBoundingClientRect();
  const shown = Math.min(bottom, innerHeight) - Math.max(top, 0);
  return shown > 0.75 * Math.min(height, innerHeight); // A zoomed screen may overflow the window.
}

export function bringScreenIntoView() {
  element("screen").focus({ preventScroll: true });
  element("handheld").scrollIntoView({ block: "nearest" });
  element("screen").scrollIntoView({ block: "nearest" });
}
