// The question before a backup is loaded.

const element = (id) => document.getElementById(id);

/** Each part is a heading and its lines. Resolves to whether the visitor agreed. */
export function ask(title, parts, erases) {
  const dialog = element("question");
  const make = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });
  element("question-title").textContent = title;
  element("question-text").replaceChildren(
    ...parts.flatMap(([heading, lines]) => [
      make("h3", heading),
      ...lines.map((line) => make("p", line)),
    ]),
  );
  element("agree").textContent = erases ? "Erase and load" : "Load it";
  dialog.returnValue = "";
  dialog.showModal();
  element(erases ? "cancel" : "agree").focus({ preventScroll: true });
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue === "yes")));
}
