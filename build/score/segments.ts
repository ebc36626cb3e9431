/** The share of Arabic words that `segment` cuts exactly as a treebank does. */
import { mean } from 'd3-array';
import { fold } from '#shared/text/fold';
import { filesOf, lexloom, linesOf, readLines, writeLines, type Measure } from './workshop';

const ARTICLE = 'ال';
const FOR = 'ل';

/** The treebank leaves the article on its noun, and after the preposition ل writing drops the article's alif. */
function comparable(cut: string): string {
  const parts = cut.split('+').map(fold);
  return parts
    .map((part, place) => {
      const written = parts[place - 1] === FOR && part.startsWith(ARTICLE) ? part.slice(1) : part;
      const isArticle = part === ARTICLE || (part === FOR && parts[place - 1] === FOR);
      return isArticle || place === parts.length - 1 ? written : `${written}+`;
    })
    .join('');
}

export const segments: Measure = function* (workshop) {
  for (const { name, path } of filesOf(workshop, 'keyphrases', '-segments.tsv')) {
    const rows = readLines(path).map((line) => line.split('\t'));
    const words = writeLines(
      workshop,
      'words.txt',
      rows.map(([word]) => word),
    );
    const cuts = linesOf(lexloom('segment', words, '--lang', 'ar', ...workshop.flags));
    const exact = mean(rows, ([, right], place) => Number(comparable(cuts[place]) === comparable(right))) ?? 0;
    yield { task: name, language: 'ar', values: { exact } };
  }
};
