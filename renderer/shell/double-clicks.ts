// A double click on a button means one click. Its second half would otherwise delete a second thing, save a second
// copy, or land on whichever button has slid under the pointer. A held Enter key would do the same.
//
// A button that is meant to be pressed again and again, such as Undo, has the attribute `data-repeats`.

const buttonOf = ({ target }: Event): Element | null => (target as Element).closest("button");

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

export function ignoreSecondClicks(life?: AbortSignal): void {
  let firstButton: Element | null = null;
  const click = (event: MouseEvent): void => {
    const button = buttonOf(event);
    if (event.detail <= 1) firstButton = button;
    else if (button && !(button === firstButton && button.hasAttribute("data-repeats"))) swallow(event);
  };
  const keydown = (event: KeyboardEvent): void => {
    const button = buttonOf(event);
    if (event.repeat && event.key === "Enter" && button && !button.hasAttribute("data-repeats")) swallow(event);
  };
  window.addEventListener("click", click, { capture: true, signal: life });
  window.addEventListener("keydown", keydown, { capture: true, signal: life });
}
