import { cellAt, columnsOf, firstCell, listAt } from '../../tables/fields';
import type { Fields, TableRow } from '../../tables/reader';
import { inFront, type KnownExport } from './known-export';

interface Bibliography {
  label: string;
  /** Columns that together give it away. */
  marks: string[];
  /** What each field is called in it. Of several, the first that is filled counts. */
  names: Record<'title' | 'abstract' | 'year' | 'keywords' | 'id' | 'authors' | 'source', string[]>;
}

const BIBLIOGRAPHIES: Bibliography[] = [
  {
    label: 'RIS references',
    marks: ['TY', 'ER'],
    names: {
      title: ['TI', 'T1'],
      abstract: ['AB', 'N2'],
      year: ['PY', 'Y1', 'DA'],
      keywords: ['KW'],
      id: ['ID', 'DO', 'AN'],
      authors: ['AU', 'A1'],
      source: ['T2', 'JF', 'JO'],
    },
  },
  {
    label: 'MEDLINE references',
    marks: ['PMID', 'TI'],
    names: {
      title: ['TI'],
      abstract: ['AB'],
      year: ['DP'],
      keywords: ['OT'],
      id: ['PMID'],
      authors: ['FAU', 'AU'],
      source: ['JT', 'TA'],
    },
  },
  {
    label: 'BibTeX references',
    marks: ['citekey', 'entrytype'],
    names: {
      title: ['title'],
      abstract: ['abstract'],
      year: ['year', 'date'],
      keywords: ['author_keywords', 'keywords'],
      id: ['citekey'],
      authors: ['author'],
      source: ['journal', 'journaltitle', 'booktitle'],
    },
  },
  {
    label: 'references from PubMed',
    marks: ['PMID', 'Title', 'Citation'],
    names: {
      title: ['Title'],
      abstract: ['Abstract'],
      year: ['Publication Year'],
      keywords: [],
      id: ['PMID'],
      authors: ['Authors'],
      source: ['Journal/Book'],
    },
  },
  {
    label: 'references from Scopus',
    marks: ['Title', 'Source title'],
    names: {
      title: ['Title'],
      abstract: ['Abstract'],
      year: ['Year'],
      keywords: ['Author Keywords'],
      id: ['EID', 'DOI'],
      authors: ['Authors'],
      source: ['Source title'],
    },
  },
  {
    label: 'references from Web of Science',
    marks: ['Article Title', 'Source Title'],
    names: {
      title: ['Article Title'],
      abstract: ['Abstract'],
      year: ['Publication Year'],
      keywords: ['Author Keywords'],
      id: ['UT (Unique WOS ID)', 'DOI'],
      authors: ['Authors'],
      source: ['Source Title'],
    },
  },
  {
    label: 'references from Web of Science',
    marks: ['PT', 'TI'],
    names: {
      title: ['TI'],
      abstract: ['AB'],
      year: ['PY'],
      keywords: ['DE'],
      id: ['UT', 'DI'],
      authors: ['AU'],
      source: ['SO'],
    },
  },
];

const NO_ABSTRACT = /^\[?(?:no abstract(?: is)?(?: available)?|abstract not available)\.?\]?\.?$/i;
/** A notice starts a sentence. "(c)" needs its year, since abstracts also list things as (a), (b) and (c). */
const NOTICE =
  /(?<=^|[.!?)\]”"]\s*)(?:(?:(?:Crown )?Copyright:?\s*)?(?:©|\([Cc]\)\s*(?:19|20)\d\d\b)|(?:Crown )?Copyright:? (?:19|20)\d\d\b|Published by Elsevier|This article is protected by copyright)/g;
/** With a licence, a notice runs to a few sentences. */
const LONGEST_NOTICE = 500;
/** The end of a notice that stands before the abstract. */
const AFTER_NOTICE = /^.{0,200}?(?:rights reserved|\p{L}{2}|\))\.\s+(?!All rights|Published by)/u;

/** An abstract without its publisher's notice, before or after it. */
function plainAbstract(given: string): string {
  if (NO_ABSTRACT.test(given)) return '';
  const text = given.search(NOTICE) === 0 ? given.replace(AFTER_NOTICE, '') : given;
  const notice = [...text.matchAll(NOTICE)].find(({ index }) => text.length - index <= LONGEST_NOTICE);
  return text.slice(0, notice?.index).trim();
}

/** The bibliography that some rows are, if any. Where it has no abstracts at all, the titles are the texts. */
export function findBibliography(sample: readonly TableRow[]): KnownExport | undefined {
  const present = new Set(columnsOf(sample));
  const found = BIBLIOGRAPHIES.find(({ marks }) => marks.every((mark) => present.has(mark)));
  if (!found) return undefined;
  const { names } = found;
  const renamed = (fields: Fields, sources: string[]) => sources.find((name) => cellAt(fields, name)) ?? sources[0];

  function tidy({ line, fields }: TableRow): TableRow {
    const own = {
      title: firstCell(fields, names.title),
      abstract: plainAbstract(firstCell(fields, names.abstract)),
      year: /\d{4}/.exec(firstCell(fields, names.year))?.[0] ?? firstCell(fields, names.year),
      keywords: names.keywords.map((name) => listAt(fields, name)).find(({ length }) => length > 0) ?? [],
      id: firstCell(fields, names.id),
      authors: firstCell(fields, names.authors),
      source: firstCell(fields, names.source),
    };
    const taken = new Set(Object.values(names).map((sources) => renamed(fields, sources)));
    const others = Object.entries(fields).filter(([name]) => !taken.has(name));
    return { line, fields: inFront(own, Object.fromEntries(others)) };
  }
  const hasAbstracts = names.abstract.some((name) => present.has(name));
  return {
    label: found.label,
    tidy,
    columns: {
      textColumn: hasAbstracts ? 'abstract' : 'title',
      titleColumn: hasAbstracts ? 'title' : null,
      idColumn: 'id',
      dateColumn: 'year',
      keyphrasesColumn: 'keywords',
    },
  };
}
