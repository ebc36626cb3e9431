import { foldAnswers, responsesOf } from '#shared/ratings/fold';
import { foldChoices } from '#shared/ratings/gold/events';
import { listed, type ListedGoldSet } from '#shared/ratings/gold/listed-gold-set';
import { adjudicated, optionsOf, studyGoldSet } from '#shared/ratings/gold/study-gold';
import type { Study } from '#shared/ratings/study';
import { read } from '../db/database';
import { call } from '../engine';

/** For each study that has ratings: its gold set as it stands, then its frozen versions, newest first. */
export async function listGoldSets(studies: readonly Study[]): Promise<ListedGoldSet[]> {
  const sets: ListedGoldSet[] = [];
  for (const study of studies.filter(({ question }) => !question)) {
    const answers = foldAnswers(await read('ratingEvents', study.id));
    const choices = foldChoices(await read('goldEvents', study.id));
    const responses = responsesOf(study, answers);
    const { table } = responses;
    if (table.values.length > 0) {
      const live = studyGoldSet(
        study,
        responses,
        await call('analyseRatings', { table, ...optionsOf(study, choices) }),
      );
      sets.push(listed(study.id, adjudicated(live, study, choices)));
    }
    sets.push(...choices.versions.map(({ id, set }) => listed(id, set)));
  }
  return sets;
}
