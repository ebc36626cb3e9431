/** Moves the keyboard to the screen's form, once the menu that asked for it has closed. */
export function focusForm(): void {
  requestAnimationFrame(() => document.querySelector<HTMLElement>('form select')?.focus());
}
