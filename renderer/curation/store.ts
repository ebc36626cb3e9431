import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import type { Step } from '#shared/lexicon/editing/edits';
import type { Change, Decision, Status } from '#shared/lexicon/editing/events';
import { entryFor, foldLexicon, termsWith, type LexiconState } from '#shared/lexicon/editing/fold';
import { knownSpelling } from '#shared/lexicon/editing/known-spelling';
import { inOrder, nextStamp } from '#shared/stamp';
import { newLexicon, type Records } from '../db/records';
import { useCollection } from '../db/use-collection';
import { useRecords } from '../db/use-records';
import { curator } from '../frame/preferences';
import { useProjects } from '../projects/store';

/** The lexicons of the current project. */
export const useLexicons = defineStore('lexicons', () => {
  const projects = useProjects();
  const projectId = () => projects.current?.id;
  const lexicons = useCollection(
    useRecords('lexicons', { field: 'projectId', id: projectId }),
    projects.choice('lexicon'),
  );

  async function create(name: string) {
    if (projects.current) await lexicons.add(newLexicon(projects.current.id, name));
  }

  async function rankWith(method: string) {
    if (lexicons.current.value) await lexicons.put({ ...lexicons.current.value, method });
  }

  return { ...lexicons, create, rankWith };
});

/** The terms of the current lexicon, and the decisions that change them. */
export const useLexicon = defineStore('lexicon', () => {
  const lexicons = useLexicons();
  const stored = useRecords('lexiconEvents', { field: 'lexiconId', id: () => lexicons.current?.id }, inOrder);
  const writing = shallowRef<Records['lexiconEvents'][]>([]);

  const ready = computed(() => lexicons.current !== undefined && stored.records.value !== undefined);
  const events = computed(() => [
    ...(stored.records.value ?? []),
    ...writing.value.filter(({ lexiconId }) => lexiconId === lexicons.current?.id),
  ]);
  let latest: LexiconState | undefined;
  const fold = (log: Records['lexiconEvents'][]) => (latest = foldLexicon(log, latest));
  /** What is on the disk. The screen lists and exports only this. */
  const saved = computed(() => fold(stored.records.value ?? []));
  /** With the events still being written, so that each key press follows from the last however fast they come. */
  const draft = computed(() => (writing.value.length > 0 ? fold(events.value) : saved.value));
  const seeds = computed(() => termsWith(saved.value, 'seed'));
  const categories = computed(() => [...saved.value.categories.values()].sort((a, b) => a.name.localeCompare(b.name)));
  /** The first category of a term or variant, which gives it its colour. */
  const categoryOf = (term: string) => saved.value.categories.get(entryFor(saved.value, term)?.categories[0] ?? '');

  async function append(change: Change) {
    if (!lexicons.current || !ready.value) return;
    const stamp = nextStamp(curator.value, events.value);
    const event = { ...stamp, ...change, lexiconId: lexicons.current.id };
    writing.value = [...writing.value, event];
    try {
      await stored.put(event);
    } finally {
      writing.value = writing.value.filter((other) => other !== event);
    }
  }

  async function decide(wanted: Decision[]) {
    const now = draft.value;
    const decisions = wanted.filter(({ term, status }) => status !== (entryFor(now, term)?.status ?? null));
    await edit(() => ({ decisions }));
  }

  /** Takes one step of any kind, worked out from the lexicon as it stands. */
  async function edit(make: Step) {
    const change = make(draft.value);
    if (change.decisions.length > 0 || change.categories?.length) await append({ type: 'decide', ...change });
  }

  const nameVersion = (name: string) => append({ type: 'version', name });
  /** Without a name, the version is deleted. */
  const renameVersion = (target: string, name: string | null) => append({ type: 'rename', target, name });
  const judge = (term: string, match: string, wrong: boolean) => append({ type: 'verdict', term, match, wrong });

  const mark = (terms: string[], status: Status | null) => decide(terms.map((term) => ({ term, status })));

  /** A typed term as the lexicon already spells it, if it does. */
  const spelling = (typed: string) => knownSpelling(draft.value, typed) ?? typed;

  async function undo() {
    if (draft.value.undoable) await append({ type: 'undo', target: draft.value.undoable.id });
  }

  async function redo() {
    if (draft.value.redoable) await append({ type: 'redo', target: draft.value.redoable.id });
  }

  return {
    ready,
    log: stored.records,
    saved,
    draft,
    seeds,
    categories,
    categoryOf,
    decide,
    mark,
    edit,
    nameVersion,
    renameVersion,
    judge,
    spelling,
    undo,
    redo,
  };
});
