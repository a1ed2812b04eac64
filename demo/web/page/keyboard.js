// Keys and text. Input methods, pasting and a phone's keyboard work only in a real field, so an
// unseen one lies over the demo's.

const field = document.querySelector("textarea");
// Focus brings up a phone's keyboard, so there it waits for a tap on the field.
let isTouching = matchMedia("(pointer: coarse)").matches;

// `box` is in CSS pixels. With none, the scene takes no text.
export function placeTextInput(box) {
  field.hidden = !box;
  if (!box) return field.blur();
  const [left, top, width, height] = Array.from(box, (length) => `${length}px`);
  Object.assign(field.style, { left, top, width, height });
  if (!isTouching) field.focus();
}

export function sendKeysTo(demo) {
  addEventListener("keydown", (event) => {
    // Safari ends a composition before the key that ends it, which then has only this code.
    if (event.isComposing || event.keyCode === 229) return;
    if (event.target !== field && !event.shiftKey) field.focus();
    if (demo.press(event.key, event.shiftKey, event.ctrlKey, event.altKey, event.metaKey)) {
      event.preventDefault();
    }
  });

  const flush = () => {
    if (field.value) demo.write(field.value);
    field.value = "";
  };
  field.addEventListener("input", (event) => (event.isComposing ? demo.compose(field.value) : flush()));
  field.addEventListener("compositionend", () => {
    demo.compose("");
    flush();
  });

  // The field is empty, so the demo's selection stands in for its own.
  for (const type of ["copy", "cut"]) {
    addEventListener(type, (event) => {
      if (!demo.selection()) return;
      event.clipboardData.setData("text/plain", demo.selection());
      event.preventDefault();
      if (type === "cut") demo.write("");
    });
  }

  // Losing the focus settles a word that is being composed, before the press moves the caret.
  addEventListener("pointerdown", () => field.value && field.blur(), { capture: true });
  addEventListener("pointerdown", (event) => (isTouching = event.pointerType === "touch"));
  // A press on the canvas would take the focus from the field.
  addEventListener("mousedown", (event) => event.target.matches("canvas") && !field.hidden && event.preventDefault());
  addEventListener("click", ({ x, y }) => {
    const { left, right, top, bottom } = field.getBoundingClientRect();
    if (!isTouching || (x >= left && x < right && y >= top && y < bottom)) field.focus();
    else field.blur();
  });
}
