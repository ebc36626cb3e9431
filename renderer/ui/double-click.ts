const DOUBLE_CLICK_MILLISECONDS = 250;

let lastClick = -Infinity;

/**
 * For a button that judges a term and brings on the next. The second half of a double click comes too soon for that one
 * to have been read. The count of clicks alone cannot tell, as it also rises when someone clicks steadily in one place.
 */
export function isDoubleClick({ detail, timeStamp }: MouseEvent): boolean {
  const soon = timeStamp - lastClick < DOUBLE_CLICK_MILLISECONDS;
  lastClick = timeStamp;
  return detail > 1 && soon;
}
