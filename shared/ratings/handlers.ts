import { onText, type Handlers } from '../corpus/handlers';
import { RatingCollector } from './analysis/rating-collector';
import type { ratingRequests } from './requests';
import { sampleDocuments, sampleHits } from './samples';
import { studyExamples } from './study-examples';

export const ratingHandlers = {
  async aggregate({ ratings, ...options }, { host }) {
    const [{ ratingAnalysis }, { goldSetOf, reportOf }] = await Promise.all([
      import('./gold/analyse'),
      import('./gold/gold-set'),
    ]);
    const collector = new RatingCollector();
    ratings.forEach(({ term, annotator, rating }, i) =>
      collector.add(term, annotator, rating, () => `Rating ${i + 1}`),
    );
    const analysis = await host.runTask(ratingAnalysis, { table: collector.table(), ...options });
    return reportOf(goldSetOf(analysis, '', ''), analysis);
  },
  studyExamples: onText((context, { term }) => studyExamples(context, term)),
  sampleStudyDocuments: onText((context, { size, seed }) => sampleDocuments(context, size, seed)),
  sampleStudyHits: onText((context, { entries, size, seed }) => sampleHits(context, entries, size, seed)),
  analyseChoices: async (request, { host }) => host.runTask((await import('./gold/results')).choiceAnalysis, request),
  analyseRatings: async (request, { host }) => host.runTask((await import('./gold/analyse')).ratingAnalysis, request),
} satisfies Handlers<typeof ratingRequests>;
