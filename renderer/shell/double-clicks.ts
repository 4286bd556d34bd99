// A double click on a button means one click. Its second half would otherwise delete a second thing, save a second
// copy, or land on whatever has come under the pointer, such as a slider behind a dialog that has just closed.
// A held Enter key would do the same.
//
// A button that is meant to be pressed again and again, such as Undo, has the attribute `data-repeats`.

const buttonOf = ({ target }: Event): Element | null => (target as Element).closest("button");

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

export function ignoreSecondClicks(): void {
  let firstButton: Element | null = null;
  const onMouse = (event: MouseEvent): void => {
    const button = buttonOf(event);
    const isFirstClick = event.detail <= 1;
    const isMeantRepeat = button === firstButton && button?.hasAttribute("data-repeats");
    if (isFirstClick) firstButton = button;
    else if ((firstButton || button) && !isMeantRepeat) swallow(event);
  };
  const onKey = (event: KeyboardEvent): void => {
    const button = buttonOf(event);
    if (event.repeat && event.key === "Enter" && button && !button.hasAttribute("data-repeats")) swallow(event);
  };
  for (const name of ["mousedown", "click", "dblclick"] as const) {
    window.addEventListener(name, onMouse, { capture: true });
  }
  window.addEventListener("keydown", onKey, { capture: true });
}
