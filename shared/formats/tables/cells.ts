const BLANK = /^(?:|n\/?a|#n\/a|nan|null|none|[-–—?.]|don['’]?t know)$/i;
const NUMBER = /^[-+]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[-+]?\d+)?$/i;

export const isFilled = (cell: string): boolean => cell.trim() !== '';

/** Whether a cell says that it has no value, in any of the ways that people and their tools do. */
export const isBlank = (cell: string): boolean => BLANK.test(cell);

/** The number in a cell, with a decimal point or comma. NaN if it holds none. */
export function numberIn(cell: string): number {
  if (NUMBER.test(cell)) return Number(cell.includes(',') ? cell.replace(',', '.') : cell);
  // Full-width digits, and Arabic and Persian ones, whose code points end in their value.
  const western = cell
    .normalize('NFKC')
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace('٫', '.')
    .replace('−', '-');
  return western === cell ? NaN : numberIn(western);
}
