import { escapeXml } from '../../files/xml-text';
import { spellingsOf, type Entry } from '../../lexicon/editing/entry';
import { parentsIn } from '../../lexicon/editing/glossary';
import type { LexiconFormat } from './format';

function quoted(type: string, text: string, source: string): string[] {
  const cited = source && `<admin type="source">${escapeXml(source)}</admin>`;
  return text ? [`<descripGrp><descrip type="${type}">${escapeXml(text)}</descrip>${cited}</descripGrp>`] : [];
}

function conceptOf(entry: Entry, parents: Entry[], ids: Map<Entry, string>, language: string): string[] {
  const { categories, note } = entry;
  const status = (i: number) => `${i === 0 ? 'preferred' : 'admitted'}Term-admn-sts`;
  return [
    `<conceptEntry id="${ids.get(entry) ?? ''}">`,
    ...quoted('definition', entry.definition, entry.definitionSource).map((line) => `  ${line}`),
    // TBX-Basic has no relations between concepts but the cross-reference.
    ...parents.map(
      (parent) =>
        `  <ref type="crossReference" target="${ids.get(parent) ?? ''}">Broader: ${escapeXml(parent.term)}</ref>`,
    ),
    ...categories.map((name) => `  <descrip type="subjectField">${escapeXml(name)}</descrip>`),
    ...(note ? [`  <note>${escapeXml(note)}</note>`] : []),
    `  <langSec xml:lang="${language}">`,
    ...spellingsOf(entry).flatMap((spelling, i) => [
      '    <termSec>',
      `      <term>${escapeXml(spelling)}</term>`,
      `      <termNote type="administrativeStatus">${status(i)}</termNote>`,
      ...(i === 0 ? quoted('context', entry.example, entry.exampleSource) : []).map((line) => `      ${line}`),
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
    const ids = new Map(entries.map((entry, i) => [entry, `c${i + 1}`]));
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
      ...[...parentsIn(entries)]
        .flatMap(([entry, parents]) => conceptOf(entry, parents, ids, code))
        .map((line) => `      ${line}`),
      '    </body>',
      '  </text>',
      '</tbx>\n',
    ].join('\n');
  },
};
