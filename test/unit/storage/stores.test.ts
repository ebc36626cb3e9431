import 'fake-indexeddb/auto';
import { createPinia, setActivePinia } from 'pinia';
import { beforeEach, expect, test, vi } from 'vitest';
import { foldChoices } from '#shared/ratings/gold/events';
import { checkRow } from '#shared/storage/project-records';
import { decodeRow } from '#shared/storage/row';
import { createBackup } from '../../../electron/storage/backup';
import { useLexicon, useLexicons } from '../../../renderer/curation/store';
import { read, refill } from '../../../renderer/db/database';
import { useEventLog } from '../../../renderer/db/use-event-log';
import { useKeyphraseDecisions } from '../../../renderer/keyphrases/decision-store';
import { useProjects } from '../../../renderer/projects/store';
import { scratchFolder } from './scratch-folder';

// The theme is set on the page as the preferences load.
vi.hoisted(() => vi.stubGlobal('document', { documentElement: { dataset: {} }, createElement: () => ({}) }));

let diskFull;

/** The real journal, behind the same check as in the main process, and an empty database. */
beforeEach(async () => {
  const backup = createBackup(scratchFolder());
  await backup.rewrite(0, []);
  async function append({ rows }) {
    if (diskFull) throw new Error('The disk is full.');
    for (const row of rows) checkRow(decodeRow(row));
    return { ok: true, value: await backup.append(rows) };
  }
  diskFull = false;
  vi.stubGlobal('window', { lexloom: { backup: { append } } });
  await refill({ position: 0, rows: [] }, { fromScratch: true });
  setActivePinia(createPinia());
  await useProjects().create('Wind');
});

async function whenReady(store) {
  await vi.waitUntil(() => store.ready);
  return store;
}

/** A store as the next start of the app finds it. */
function restarted(useStore) {
  setActivePinia(createPinia());
  return whenReady(useStore());
}

const termsOf = ({ entries }) => [...entries.keys()];

test('each step in a lexicon follows from the last, before that is on the disk', async () => {
  const lexicon = await whenReady(useLexicon());
  const accept = (term) => lexicon.mark([term], 'accepted');
  const steps = [accept('rotor'), accept('hub'), accept('mast'), lexicon.undo(), lexicon.undo(), lexicon.redo()];
  expect(termsOf(lexicon.draft)).toEqual(['rotor', 'hub']);
  expect(termsOf(lexicon.saved)).toEqual([]);
  await Promise.all(steps);
  expect(termsOf(lexicon.saved)).toEqual(['rotor', 'hub']);

  const again = await restarted(useLexicon);
  await again.redo();
  expect(termsOf(again.saved)).toEqual(['rotor', 'hub', 'mast']);
});

test('a step that cannot be saved is taken back, and holds up no later one', async () => {
  const lexicon = await whenReady(useLexicon());
  diskFull = true;
  await expect(lexicon.mark(['rotor'], 'accepted')).rejects.toThrow('not saved');
  expect(termsOf(lexicon.draft)).toEqual([]);
  diskFull = false;
  await lexicon.mark(['hub'], 'accepted');
  expect(termsOf((await restarted(useLexicon)).saved)).toEqual(['hub']);
});

test('a step stays with its lexicon when another is opened meanwhile', async () => {
  const lexicon = await whenReady(useLexicon());
  const lexicons = useLexicons();
  const first = lexicons.current;
  await lexicons.create('Second');
  await whenReady(lexicon);
  const second = lexicons.current;
  const writing = lexicon.mark(['rotor'], 'accepted');
  lexicons.open(first);
  expect(termsOf(lexicon.draft)).toEqual([]);
  await writing;
  expect(termsOf(lexicon.saved)).toEqual([]);
  expect(await read('lexiconEvents')).toMatchObject([{ lexiconId: second.id }]);
});

test('no decision on a phrase overtakes an undo, which passes over absent documents', async () => {
  const decisions = await whenReady(useKeyphraseDecisions());
  const accept = (fingerprint, phrase) => decisions.decide({ fingerprint, phrase, verdict: 'accepted' });
  await Promise.all([
    accept(1, 'rotor'),
    accept(2, 'hub'),
    decisions.revisit('undo', async () => [1]),
    accept(1, 'mast'),
  ]);
  const { review } = await restarted(useKeyphraseDecisions);
  expect(review.done.map(({ phrase }) => phrase)).toEqual(['hub', 'mast']);
});

test("a gold set's choices are undone in turn", async () => {
  const { append, undo, redo, saved } = useEventLog('goldEvents', () => 'study', { value: 'A' }, foldChoices);
  await Promise.all([
    append({ kind: 'rule', rule: { average: 'median', threshold: 7 } }),
    append({ kind: 'treatment', annotatorId: 'b', treatment: 'excluded' }),
    append({ kind: 'adjudication', itemId: 'mud', gold: true, reason: 'Known' }),
    append({ kind: 'withdrawal', itemId: 'mud' }),
    undo(),
  ]);
  expect(saved.value.adjudications.get('mud')).toMatchObject({ gold: true, author: 'A' });
  await Promise.all([undo(), undo(), undo(), undo(), redo()]);
  const { rule, treatments, adjudications } = saved.value;
  expect([rule.threshold, treatments.size, adjudications.size]).toEqual([7, 0, 0]);
});

test('changes to a project that come at once are all kept', async () => {
  const projects = useProjects();
  projects.choice('model').value = 'mine';
  await Promise.all([projects.change({ language: 'ar' }), projects.rename(projects.current, 'Tide')]);
  expect(await read('projects')).toMatchObject([{ name: 'Tide', language: 'ar', choices: { model: 'mine' } }]);
});
