import MiniSearch from 'minisearch';

interface Section {
  id: string;
  page: string;
  heading: string;
  text: string;
}

/** The guide is where most readers should land. */
const GUIDE_BOOST = 2;

function sectionsOf(article: Element): Section[] {
  const sections: Section[] = [];
  for (const block of article.children) {
    const text = block.textContent;
    if (block.matches('h1, h2, h3'))
      sections.push({ id: block.id, page: sections.at(0)?.page ?? text, heading: text, text: '' });
    else sections[sections.length - 1].text += ` ${text}`;
  }
  return sections;
}

/** Gives the function that finds the sections which hold all of some words, best first. */
export function indexSections(articles: Element[]): (query: string) => Section[] {
  const sections = new Map(articles.flatMap(sectionsOf).map((section) => [section.id, section]));
  const index = new MiniSearch<Section>({
    fields: ['heading', 'text'],
    searchOptions: {
      prefix: true,
      fuzzy: 0.15,
      combineWith: 'AND',
      boost: { heading: 3 },
      boostDocument: (id: string) => (id.startsWith('guide/') ? GUIDE_BOOST : 1),
    },
  });
  index.addAll([...sections.values()]);
  return (query) => index.search(query).flatMap(({ id }) => sections.get(String(id)) ?? []);
}
