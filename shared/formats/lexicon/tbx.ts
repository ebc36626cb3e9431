import { escapeXml } from '../../files/xml-text';
import { spellingsOf, type Entry } from '../../lexicon/editing/entry';
import type { LexiconFormat } from './format';

function conceptOf(entry: Entry, number: number, language: string): string[] {
  const { categories, note } = entry;
  const status = (i: number) => `${i === 0 ? 'preferred' : 'admitted'}Term-admn-sts`;
  return [
    `<conceptEntry id="c${number}">`,
    ...categories.map((name) => `  <descrip type="subjectField">${escapeXml(name)}</descrip>`),
    ...(note ? [`  <note>${escapeXml(note)}</note>`] : []),
    `  <langSec xml:lang="${language}">`,
    ...spellingsOf(entry).flatMap((spelling, i) => [
      '    <termSec>',
      `      <term>${escapeXml(spelling)}</term>`,
      `      <termNote type="administrativeStatus">${status(i)}</termNote>`,
      '    </termSec>',
    ]),
    '  </langSec>',
    '</conceptEntry>',
  ];
}

/** TBX-Basic, version 3 (ISO 30042:2019), for translation tools. Each term is a concept, with its variants. */
export const tbx: LexiconFormat = {
  id: 'tbx',
  label: 'TBX',
  extensions: ['tbx'],
  holdsStatus: false,
  write({ name, entries }, language = 'und') {
    const code = escapeXml(language);
    return [
      '<?xml version="1.0" encoding="UTF-8"?>',
      `<tbx type="TBX-Basic" style="dca" xml:lang="${code}" xmlns="urn:iso:std:iso:30042:ed-2">`,
      '  <tbxHeader>',
      '    <fileDesc>',
      `      <titleStmt><title>${escapeXml(name)}</title></titleStmt>`,
      '      <sourceDesc><p>Exported from Lexloom</p></sourceDesc>',
      '    </fileDesc>',
      '  </tbxHeader>',
      '  <text>',
      '    <body>',
      ...entries.flatMap((entry, i) => conceptOf(entry, i + 1, code)).map((line) => `      ${line}`),
      '    </body>',
      '  </text>',
      '</tbx>\n',
    ].join('\n');
  },
};
