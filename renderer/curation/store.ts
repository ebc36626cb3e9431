import { defineStore } from 'pinia';
import { computed } from 'vue';
import { distinctTexts, type Step } from '#shared/lexicon/editing/edits';
import { newLexicon } from '#shared/lexicon/editing/entry';
import { isInLexicon, type Decision, type Status } from '#shared/lexicon/editing/events';
import { entriesWith, entryFor, foldLexicon, termsWith } from '#shared/lexicon/editing/fold';
import { marksIn, withMarks } from '#shared/lexicon/editing/history';
import { knownSpelling } from '#shared/lexicon/editing/known-spelling';
import { fileUnder } from '#shared/lexicon/editing/seeds';
import { entriesToMatch, entryToMatch } from '#shared/lexicon/matching/entries-to-match';
import type { MatchEntry } from '#shared/matcher/match-entry';
import { AS_SUGGESTED, type Matching } from '#shared/matcher/matching';
import type { Records } from '#shared/storage/project-records';
import { useCollection } from '../db/use-collection';
import { useEventLog } from '../db/use-event-log';
import { useRecords } from '../db/use-records';
import { curator } from '../frame/preferences';
import { useProjects } from '../projects/store';
import { stableComputed } from '../ui/stable-computed';

/** The lexicons of the current project. */
export const useLexicons = defineStore('lexicons', () => {
  const projects = useProjects();
  const projectId = () => projects.current?.id;
  const lexicons = useCollection(useRecords('lexicons', projectId), projects.choice('lexicon'));

  async function create(name: string) {
    if (projects.current) await lexicons.add(newLexicon(projects.current.id, name));
  }

  async function rankWith(method: string) {
    if (lexicons.current.value) await lexicons.put({ ...lexicons.current.value, method });
  }

  async function orderBy(order: Records['lexicons']['order']) {
    if (lexicons.current.value) await lexicons.put({ ...lexicons.current.value, order });
  }

  /** A column that has once guided the ranker is remembered, since validation must leave its guides out for good. */
  async function guideBy(labels?: string) {
    const { value } = lexicons.current;
    if (value)
      await lexicons.put({ ...value, labels, guidedBy: distinctTexts(value.guidedBy ?? [], labels ? [labels] : []) });
  }

  return { ...lexicons, create, rankWith, orderBy, guideBy };
});

/** The terms of the current lexicon, and the decisions that change them. */
export const useLexicon = defineStore('lexicon', () => {
  const lexicons = useLexicons();
  const { append, ...events } = useEventLog('lexiconEvents', () => lexicons.current?.id, curator, foldLexicon);
  const { ready, saved, draft } = events;
  const seeds = computed(() => termsWith(saved.value, 'seed'));
  const categories = computed(() => [...saved.value.categories.values()].sort((a, b) => a.name.localeCompare(b.name)));
  /** Those with seeds, which the queue grows together. A digit stands for each. */
  const grown = computed(() =>
    categories.value.filter(({ name }) =>
      entriesWith(saved.value, 'seed').some((seed) => seed.categories.includes(name)),
    ),
  );
  /** The first category of a term or variant, which gives it its colour. */
  const categoryOf = (term: string) => saved.value.categories.get(entryFor(saved.value, term)?.categories[0] ?? '');

  // Marking a false positive changes the state but not its entries, and must not start the matching again.
  const savedEntries = computed(() => saved.value.entries);
  const marks = stableComputed(() =>
    entriesWith(saved.value, 'seed', 'accepted').some(({ contextual }) => contextual)
      ? marksIn(events.log.value ?? [])
      : undefined,
  );
  const toMatch = computed(() => withMarks(entriesToMatch(savedEntries.value.values()), marks.value));

  /** What to send with a term so that it counts as it does in Apply, or as it would once it is accepted. */
  function entriesFor(term: string): MatchEntry[] {
    const entry = savedEntries.value.get(term);
    if (!entry) return [{ term, forms: AS_SUGGESTED.forms }];
    return isInLexicon(entry.status) ? toMatch.value : [entryToMatch(entry)];
  }

  /** A term that is new to the lexicon matches as `matching` says: by default, as its evidence showed it. */
  async function decide(wanted: Decision[], matching = AS_SUGGESTED) {
    const now = draft.value;
    const decisions = wanted
      .filter(({ term, status, categories }) => categories ?? status !== (entryFor(now, term)?.status ?? null))
      .map((decision) => (now.entries.has(decision.term) ? decision : { ...matching, ...decision }));
    await edit(fileUnder(decisions));
  }

  /** Takes one step of any kind, worked out from the lexicon as it stands. */
  async function edit(make: Step) {
    if (!ready.value) return;
    const change = make(draft.value);
    if (change.decisions.length > 0 || change.categories?.length) await append({ type: 'decide', ...change });
  }

  const nameVersion = (name: string) => append({ type: 'version', name });
  /** Without a name, the version is deleted. */
  const renameVersion = (target: string, name: string | null) => append({ type: 'rename', target, name });
  const judge = (term: string, match: string, wrong: boolean) => append({ type: 'verdict', term, match, wrong });

  const mark = (terms: string[], status: Status | null, matching?: Matching) =>
    decide(
      terms.map((term) => ({ term, status })),
      matching,
    );

  /** A typed term as the lexicon already spells it, if it does. */
  const spelling = (typed: string) => knownSpelling(draft.value, typed) ?? typed;

  return {
    ...events,
    seeds,
    categories,
    grown,
    categoryOf,
    toMatch,
    entriesFor,
    decide,
    mark,
    edit,
    nameVersion,
    renameVersion,
    judge,
    spelling,
  };
});
