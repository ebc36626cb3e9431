import { numberIn } from '#shared/formats/tables/cells';

export interface NumberRule {
  min?: number;
  max?: number;
  whole?: boolean;
  required?: boolean;
}

/** A thousand to some people, and one to others. */
const AMBIGUOUS = /^[-+]?[1-9]\d{0,2},\d{3}$/;

function wanted({ min, max, whole }: NumberRule): string {
  const noun = whole ? 'a whole number' : 'a number';
  if (min === undefined)
    return max === undefined ? `${noun}, such as ${whole ? 3 : '3 or 0.5'}` : `${noun} up to ${max}`;
  return max === undefined ? `${noun}, ${min} or more` : `${noun} from ${min} to ${max}`;
}

/** The number in a field, with a decimal point or comma, or what is wrong with it. A blank field has neither. */
export function typedNumber(typed: string, rule: NumberRule): { value?: number; fault?: string } {
  const { min = -Infinity, max = Infinity, whole, required } = rule;
  const text = typed.trim();
  if (text === '' && !required) return {};
  if (AMBIGUOUS.test(text)) {
    return { fault: `“${text}” can be read two ways. Type ${text.replace(',', '')} or ${text.replace(',', '.')}.` };
  }
  const value = numberIn(text);
  const fits = value >= min && value <= max && (whole ? Number.isSafeInteger(value) : Number.isFinite(value));
  return fits ? { value } : { fault: `Type ${wanted(rule)}.` };
}
