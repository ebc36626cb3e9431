import { Names } from './analysis/rating-collector';
import type { StudyAnswers } from './fold';
import { fits, screenAt } from './kinds';
import type { Question } from './sheet';
import { itemName, type Study } from './study';

/** One answer. `annotator` and `shown` are places in its table, and `chosen` places in `shown` or among the categories. */
export interface Choice {
  annotator: number;
  shown: number[];
  chosen: number[];
}

/** The answers of a best-worst or category study, without "don't know". A table that names nobody has one annotator, ''. */
export interface ChoiceTable {
  question: Question;
  terms: string[];
  annotators: string[];
  choices: Choice[];
  comments: { shown: number[]; annotator: number; text: string }[];
}

/** Terms are the study's items, and annotators the study's, each in the same order. */
export function choicesOf(study: Study, question: Question, answers: StudyAnswers): ChoiceTable {
  const places = new Map(study.items.map(({ id }, place) => [id, place]));
  const table: ChoiceTable = {
    question,
    terms: study.items.map(itemName),
    annotators: study.annotators.map(({ name }) => name),
    choices: [],
    comments: [],
  };
  for (const { id, annotatorId, itemIds } of study.assignments) {
    const annotator = study.annotators.findIndex((each) => each.id === annotatorId);
    const inOrder = [...(answers.get(id)?.values() ?? [])].sort((a, b) => a.place - b.place);
    for (const { place, rating, comment } of inOrder) {
      const shown = screenAt(study, itemIds, place).flatMap((itemId) => places.get(itemId) ?? []);
      if (shown.length === 0) continue;
      if (Array.isArray(rating) && fits(study, rating)) table.choices.push({ annotator, shown, chosen: rating });
      if (comment) table.comments.push({ shown, annotator, text: comment });
    }
  }
  return table;
}

/** Gathers answers that name their terms and annotators. */
export class ChoiceCollector {
  readonly terms = new Names();
  readonly annotators = new Names();
  readonly choices: Choice[] = [];

  /** Without `chosen`, only the terms are noted. */
  add(annotator: string, terms: readonly string[], chosen: number[] | undefined): void {
    const shown = terms.map((term) => this.terms.id(term));
    if (chosen) this.choices.push({ annotator: this.annotators.id(annotator), shown, chosen });
  }

  table(question: Question): ChoiceTable {
    return {
      question,
      terms: this.terms.shown,
      annotators: this.annotators.shown,
      choices: this.choices,
      comments: [],
    };
  }
}
