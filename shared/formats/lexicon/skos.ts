import { fitForXml } from '../../files/xml-text';
import type { LexiconFormat } from './format';

type Property = [name: string, values: readonly string[]];

/** Named after what it stands for, so that it stays the same from one export to the next. */
const iri = (kind: string, name: string) => `<#${kind}-${encodeURIComponent(fitForXml(name))}>`;

function describe(subject: string, type: string, properties: Property[]): string {
  const lines = properties.flatMap(([name, values]) => (values.length > 0 ? `skos:${name} ${values.join(', ')}` : []));
  return `${[`${subject} a skos:${type}`, ...lines].join(' ;\n  ')} .\n`;
}

/** SKOS in Turtle: the lexicon is a scheme, each term a concept and each category a collection. */
export const skos: LexiconFormat = {
  id: 'skos',
  label: 'SKOS',
  extensions: ['ttl'],
  holdsStatus: false,
  write({ name, categories, entries }, language) {
    const tag = language && /^[a-z]+$/.test(language) ? `@${language}` : '';
    // Every escape that JSON writes means the same in Turtle.
    const literals = (...texts: string[]) => texts.filter(Boolean).map((text) => JSON.stringify(fitForXml(text)) + tag);
    const scheme = iri('lexicon', name);
    const members = new Map<string, string[]>(categories.map((category) => [category.name, []]));
    for (const entry of entries) {
      for (const category of entry.categories) members.get(category)?.push(iri('term', entry.term));
    }
    return [
      '@prefix skos: <http://www.w3.org/2004/02/skos/core#> .\n',
      describe(scheme, 'ConceptScheme', [['prefLabel', literals(name)]]),
      ...entries.map(({ term, variants, note }) =>
        describe(iri('term', term), 'Concept', [
          ['topConceptOf', [scheme]],
          ['prefLabel', literals(term)],
          ['altLabel', literals(...variants.filter((variant) => variant !== term))],
          ['note', literals(note)],
        ]),
      ),
      ...Array.from(members, ([category, terms]) =>
        describe(iri('category', category), 'Collection', [
          ['prefLabel', literals(category)],
          ['member', terms],
        ]),
      ),
    ].join('\n');
  },
};
