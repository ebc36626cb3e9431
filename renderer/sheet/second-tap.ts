import { useEventListener } from '@vueuse/core';
import { watch } from 'vue';

/** The longest double click that systems allow by default, and how far a finger strays in one. */
const MILLISECONDS = 500;
const PIXELS = 32;

/** Followed from the start, since the click that opens a sheet comes before the sheet. */
let latest: MouseEvent | undefined;
document.addEventListener('click', (event) => (latest = event), { capture: true });

/** A click that a key made has no count. */
const isSecondTap = (click: MouseEvent, first: MouseEvent) =>
  click.detail > 0 &&
  click.timeStamp - first.timeStamp < MILLISECONDS &&
  Math.hypot(click.clientX - first.clientX, click.clientY - first.clientY) < PIXELS;

/**
 * Swallows the second half of a double tap, if the first opened the calling component or changed `subject`: it was not
 * meant for what is in view now. It goes by time and place, since a touch screen may count each tap as a first click.
 */
export function ignoreSecondTaps(subject: () => unknown): void {
  let first = latest;
  watch(subject, () => (first = latest));
  useEventListener(
    window,
    'click',
    (event) => {
      if (!first || !isSecondTap(event, first)) return;
      event.stopPropagation();
      event.preventDefault();
    },
    { capture: true },
  );
}
