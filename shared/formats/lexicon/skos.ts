import { fitForXml } from '../../files/xml-text';
import { parentsIn } from '../../lexicon/editing/glossary';
import type { LexiconFormat } from './format';

type Property = [name: string, values: readonly string[]];

/** Named after what it stands for, so that it stays the same from one export to the next. */
const iri = (kind: string, name: string) => `<#${kind}-${encodeURIComponent(fitForXml(name))}>`;

const cited = (what: string, source: string) => source && `Source of the ${what}: ${source}`;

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
      ...Array.from(parentsIn(entries), ([{ term, variants, note, ...entry }, parents]) =>
        describe(iri('term', term), 'Concept', [
          [parents.length > 0 ? 'inScheme' : 'topConceptOf', [scheme]],
          ['broader', parents.map((parent) => iri('term', parent.term))],
          ['prefLabel', literals(term)],
          ['altLabel', literals(...variants.filter((variant) => variant !== term))],
          ['definition', literals(entry.definition)],
          ['example', literals(entry.example)],
          [
            'editorialNote',
            literals(cited('definition', entry.definitionSource), cited('example', entry.exampleSource)),
          ],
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
