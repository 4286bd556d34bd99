/** Whether a key press is free to act as a scene's shortcut: it is no typing, and no menu's or dialog's key. */
export function isShortcut({ target, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  const isTyping = target instanceof Element && target.closest("input:not([type]), dialog, [popover]") !== null;
  return !isTyping && !ctrlKey && !metaKey && !altKey;
}

/** The letter as it would be with Caps Lock off: a capital with Shift, and small without. */
export function letterOf({ key, shiftKey }: KeyboardEvent): string {
  return shiftKey ? key.toUpperCase() : key.toLowerCase();
}
