import { z } from 'zod';
import { unwrap } from '#shared/outcome';
import { choices } from '#shared/storage/project';
import { read, write } from './database';

/** What Lexloom 0.1.0 kept of each project in Local Storage. Each is an object whose keys hold the project's id. */
const KEYS = ['chosen', 'comparison', 'comparison subject', 'keyphrase ranker', 'keyphrase document'];
const entries = z.record(z.string(), z.unknown()).catch({});

/** Moves those choices into their projects, and leaves no trace of them, or of erased projects' seeds, behind. */
export async function moveChoicesIntoProjects(): Promise<void> {
  if (KEYS.every((key) => localStorage.getItem(key) === null)) return;
  const [chosen, settings, subjects, rankers, documents] = KEYS.map((key) =>
    entries.parse(JSON.parse(localStorage.getItem(key) ?? '{}')),
  );
  for (const project of await read('projects')) {
    const { id } = project;
    const found = Object.entries({
      lexicon: chosen[`lexicon of ${id}`],
      study: chosen[`study of ${id}`],
      model: chosen[`model of ${id}`],
      keyphraseRanker: rankers[id],
      keyphraseDocument: documents[id],
      comparisonSubject: subjects[id],
      lexiconComparison: chosen[`comparison of lexicon of ${id}`],
      keyphrasesComparison: chosen[`comparison of keyphrases of ${id}`],
      lexiconSettings: settings[`lexicon of ${id}`],
      keyphrasesSettings: settings[`keyphrases of ${id}`],
    }).filter(([name, value]) => value !== undefined && choices.safeParse({ [name]: value }).success);
    if (found.length > 0) await write('projects', { ...project, choices: choices.parse(Object.fromEntries(found)) });
  }
  const preferences = Object.entries<string>(localStorage).filter(([key]) => !KEYS.includes(key));
  if (typeof chosen.project === 'string') preferences.push(['project', chosen.project]);
  unwrap(await window.lexloom.wipeLocalStorage());
  localStorage.clear();
  for (const [key, value] of preferences) localStorage.setItem(key, value);
}
