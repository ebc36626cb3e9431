const CODES = `af ar bg bn ca cs da de el en es et eu fa fi fr ga he hi hr hu hy id it ko lt lv ms nl no pl pt ro ru sk
  sl so sv sw ta tl tr uk ur vi`.split(/\s+/);

const names = new Intl.DisplayNames('en', { type: 'language' });

export function languageName(code: string): string {
  return code === 'und' ? 'Unknown' : (names.of(code) ?? code);
}

/** The languages that a user can set, by name. */
export const languages = CODES.map((code) => ({ code, name: languageName(code) })).sort((a, b) =>
  a.name.localeCompare(b.name),
);
