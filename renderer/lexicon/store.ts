import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import type { Decision, Edit, Reversal, Status } from '#shared/lexicon/editing/events';
import { foldLexicon, termsWith } from '#shared/lexicon/editing/fold';
import { sameText } from '#shared/lexicon/editing/typed-list';
import { inOrder, nextStamp } from '#shared/stamp';
import { newLexicon, type Records } from '../db/records';
import { useCollection } from '../db/use-collection';
import { useRecords } from '../db/use-records';
import { useProjects } from '../projects/store';
import { curator } from '../shell/preferences';

/** The lexicons of the current project. */
export const useLexicons = defineStore('lexicons', () => {
  const projects = useProjects();
  const projectId = () => projects.current?.id;
  const lexicons = useCollection(
    useRecords('lexicons', { field: 'projectId', id: projectId }),
    () => `lexicon of ${projectId() ?? ''}`,
  );

  async function create(name: string) {
    if (projects.current) await lexicons.add(newLexicon(projects.current.id, name));
  }

  return { ...lexicons, create };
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
  /** What is on the disk. The screen lists and exports only this. */
  const saved = computed(() => foldLexicon(stored.records.value ?? []));
  /** With the events still being written, so that each key press follows from the last however fast they come. */
  const draft = computed(() => (writing.value.length > 0 ? foldLexicon(events.value) : saved.value));
  const seeds = computed(() => termsWith(saved.value, 'seed'));

  async function append(change: Edit | Reversal) {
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
    const decisions = wanted.filter(({ term, status }) => status !== (draft.value.entries.get(term)?.status ?? null));
    if (decisions.length > 0) await append({ type: 'decide', decisions });
  }

  const mark = (terms: string[], status: Status | null) => decide(terms.map((term) => ({ term, status })));

  /** A typed term as the lexicon already spells it, if it does. */
  const spelling = (typed: string) => [...draft.value.entries.keys()].find((term) => sameText(term, typed)) ?? typed;

  async function undo() {
    if (draft.value.undoable) await append({ type: 'undo', target: draft.value.undoable.id });
  }

  async function redo() {
    if (draft.value.redoable) await append({ type: 'redo', target: draft.value.redoable.id });
  }

  return { ready, saved, draft, seeds, decide, mark, spelling, undo, redo };
});
