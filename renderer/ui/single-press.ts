/** The usual limit of desktops for the two halves of a double click. */
const DOUBLE_CLICK_MILLISECONDS = 500;
/** Where pressing again means something: a word is selected, a picture is zoomed, one more step is taken. */
const REPEATS = 'textarea, input:not([type=checkbox]), canvas, [data-repeats]';

/**
 * Makes a double click or a held Enter press once, on every control. The first press often puts another control in the
 * same place, such as Cancel or the next row's bin, which nobody has seen yet. `dblclick` still reaches its listeners.
 */
export function pressOnce(): void {
  let first: MouseEvent | undefined;
  const repeats = ({ target }: Event) => target instanceof Element && target.closest(REPEATS) !== null;
  const drop = (event: Event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };

  function isEcho(event: MouseEvent) {
    if (!first || event.detail < 2 || (repeats(first) && repeats(event))) return false;
    return event.timeStamp - first.timeStamp < DOUBLE_CLICK_MILLISECONDS;
  }

  function down(event: MouseEvent) {
    if (event.detail === 1) first = event;
    if (!isEcho(event)) return;
    // On the same element the browser may still select the word.
    if (event.target === first?.target) event.stopImmediatePropagation();
    else drop(event);
  }

  function click(event: MouseEvent) {
    // A label passes its click on to its control, which is no second press.
    if (event.timeStamp === first?.timeStamp && event.target instanceof HTMLInputElement) return;
    if (isEcho(event)) drop(event);
    else first = event;
  }

  function key(event: KeyboardEvent) {
    const takesLines = event.target instanceof HTMLTextAreaElement;
    if (event.key === 'Enter' && event.repeat && !takesLines) drop(event);
  }

  window.addEventListener('mousedown', down, { capture: true });
  window.addEventListener('click', click, { capture: true });
  window.addEventListener('keydown', key, { capture: true });
}
