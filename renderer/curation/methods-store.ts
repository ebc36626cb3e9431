import { computedAsync } from '@vueuse/core';
import { defineStore } from 'pinia';
import type { AnalysisSummary } from '#shared/report/report';
import { call } from '../engine';
import { useProjects } from '../projects/store';
import { notifyError } from '../ui/notices';

export type Subject = AnalysisSummary['subject'];

/** The methods of lexicons and of keyphrases, and the options that the project has chosen for them. */
export const useMethods = defineStore('methods', () => {
  const projects = useProjects();
  const lexicon = computedAsync(() => call('listMethods', {}), [], { onError: notifyError });
  const keyphrases = computedAsync(() => call('listKeyphraseMethods', {}), [], { lazy: true, onError: notifyError });
  const chosen = { lexicon: projects.choice('lexiconOptions'), keyphrases: projects.choice('keyphrasesOptions') };
  const find = (subject: Subject, id?: string) =>
    ({ lexicon, keyphrases })[subject].value.find((each) => each.id === id);

  /** What a request gives a method as its options. */
  const optionsOf = (subject: Subject, id = ''): Record<string, unknown> => ({
    ...chosen[subject].value?.[id],
    ...(find(subject, id)?.findsStopWords && projects.current?.stopWords),
  });

  function choose(subject: Subject, id: string, options: Record<string, unknown>) {
    chosen[subject].value = { ...chosen[subject].value, [id]: options };
  }

  return { lexicon, keyphrases, find, optionsOf, choose };
});
