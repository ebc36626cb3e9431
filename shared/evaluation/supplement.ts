import type { ComparisonOptions } from './options';

/** A set of terms fills `gold` and `rated`, and a set of keyphrases `documents`. */
export type Judgements = Pick<ComparisonOptions, 'gold' | 'rated' | 'documents'>;

function filled(first: Judgements, second: Judgements): Judgements {
  if (!first.rated) return { gold: first.gold };
  const judged = new Set([...first.gold, ...first.rated].map((term) => term.toLowerCase()));
  const fresh = (terms: string[] = []) => terms.filter((term) => !judged.has(term.toLowerCase()));
  return { gold: [...first.gold, ...fresh(second.gold)], rated: [...first.rated, ...fresh(second.rated)] };
}

/** Adds what the second says of terms that the first leaves unrated. The first's verdicts stand. */
export function supplemented(first: Judgements, second: Judgements): Judgements {
  const others = new Map(second.documents?.map((each) => [each.document, each]));
  const documents = first.documents?.map(({ document, keyphrases, rated }) => {
    const other = others.get(document);
    const both = filled({ gold: keyphrases, rated }, { gold: other?.keyphrases ?? [], rated: other?.rated });
    return { document, keyphrases: both.gold, rated: both.rated };
  });
  return { ...filled(first, second), documents };
}
