import { InvalidArgumentError } from 'commander';
import { splitTypedList } from '#shared/text/typed-list';

export function positiveInteger(value: string): number {
  if (!/^[1-9]\d{0,14}$/.test(value)) throw new InvalidArgumentError('It must be a whole number above 0.');
  return Number(value);
}

export function wholeNumber(value: string): number {
  if (!/^\d{1,15}$/.test(value)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(value);
}

export function share(value: string): number {
  if (!/^(?:0?\.\d+|[01](?:\.0*)?)$/.test(value))
    throw new InvalidArgumentError('It must be from 0 to 1, such as 0.02.');
  return Number(value);
}

/** For an option that can be given several times. */
export const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

/** Terms separated by commas or semicolons, Arabic and Chinese ones too. */
export const termList = (value: string, earlier: string[] = []): string[] => [...earlier, ...splitTypedList(value)];

/** `name=value`, where the value is JSON or else plain text. */
export function setting(value: string, earlier: Record<string, unknown> = {}): Record<string, unknown> {
  const [, name, text] = /^(\w+)=(.*)$/s.exec(value) ?? [];
  if (!name) throw new InvalidArgumentError('Write it as name=value.');
  try {
    return { ...earlier, [name]: JSON.parse(text) as unknown };
  } catch {
    return { ...earlier, [name]: text };
  }
}
