// Enter works the button that has the focus, and is the handheld's ENTER when none has.

export function guardFocus(screen) {
  for (const button of document.querySelectorAll("button")) {
    // Only Tab gives a button the focus, so that Enter after a click still means ENTER.
    button.addEventListener("mousedown", (event) => {
      event.preventDefault();
      document.activeElement?.blur();
    });
  }
  // A button that has done its job hands the focus to the screen, which may say ENTER CONTINUE.
  // The keypad's keys keep it, and so does the switch while it is off and the screen is dark.
  addEventListener("click", ({ target }) => {
    const done = target.closest("button:not(.key, [aria-checked=false])");
    if (done && done === document.activeElement) screen.focus({ preventScroll: true });
  });
}
