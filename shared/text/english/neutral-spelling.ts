/** Shorter words that differ in these ways are other words: "poet" and "pet", "four" and "for". */
const MIN_LENGTH = 5;

/** What the British and the American spelling of a key share. It need not be either. */
export function neutralSpelling(key: string): string {
  if (key.length < MIN_LENGTH) return key;
  return key
    .replace(/[ao]e(?=[^aeiou]..|a$)/g, 'e')
    .replace(/(?<=..)our/, 'or')
    .replace(/(?<=...[iy])s(?=e$|e[dr]$|ing$|ation)/, 'z')
    .replace(/(?<=..[bt])re$/, 'er')
    .replace(/(?<=...e)ll(?=ing$|e[dr]$)/, 'l')
    .replace('sulph', 'sulf');
}
