/** The control on which an event of a form happened. A select has the same `value` and `blur`. */
export const fieldOf = (event: Event) => event.target as HTMLInputElement;

/** Gives the keys back to the screen, whose shortcuts rest while a field has the focus. */
export function leaveField(event: Event): void {
  fieldOf(event).blur();
}

/** Leaves whichever field has the focus, so that one which saves as it is left does so now. */
export function leaveFocusedField(): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}
