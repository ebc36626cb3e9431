import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '#shared/random';
import { pasteStudy } from './packet-steps';
import { button, goTo, startWith, suggestions, termToRate } from './steps';

const TERMS = 4900;
const LONGEST_ROUND_MS = 500;
const MOST_PRESSES = 95;

const syllable = (n: number) => 'bdfgklmnprstvz'[n % 14] + 'aeiou'[Math.floor(n / 14) % 5];
const word = (n: number) => `${syllable(n % 70)}${syllable(Math.floor(n / 70))}lon`;

/** A project with more made-up terms to decide and rate than a hundred rounds use up. */
export async function prepareKills(app) {
  const words = Array.from({ length: TERMS }, (_, n) => word(n));
  const texts = words.map(
    (each, n) => `The engineer put the ${each} and the ${words[(n + 7) % TERMS]} on the turbine.`,
  );
  await startWith(app, texts, 'turbine,');
  await pasteStudy(app.page, [words.join()], 'A');
  await button(app.page, 'Create study').click();
  await button(app.page, 'Start as A').waitFor({ timeout: 90_000 });
}

/** tsx wraps named functions in a call to `__name`, which the page lacks. */
const inPage = (page, work, input = {}) => page.evaluate(`((__name) => ${work})((f) => f)(${JSON.stringify(input)})`);

/** Runs in the page: presses the next key as soon as the screen has confirmed the last, and reports each confirmation. */
function keepPressing({ rating, keys }) {
  const text = (selector) => document.querySelector(selector)?.textContent.trim();
  const watched = () => text(rating ? '[aria-label=Rating] h2' : '[aria-label="Accepted terms"] bdi');
  let pressed = 0;
  let before = watched();
  const press = () => {
    const key = keys[pressed++];
    const code = rating ? `Digit${key}` : `Key${key.toUpperCase()}`;
    (document.activeElement ?? window).dispatchEvent(new KeyboardEvent('keydown', { key, code, bubbles: true }));
    return key;
  };
  let key = press();
  new MutationObserver(() => {
    if (watched() === before) return;
    window.confirmed(rating ? `${before} ${key}` : `${watched()} accepted`);
    before = watched();
    if (pressed < keys.length) key = press();
  }).observe(document.body, { childList: true, characterData: true, subtree: true });
}

/** Runs in the page: every rating and decision in IndexedDB, in the words of `keepPressing`. */
async function readStored() {
  const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await answer(indexedDB.open('lexloom'));
  const all = (table) => answer(database.transaction(table).objectStore(table).getAll());
  const [[study], ratings, edits] = await Promise.all(['studies', 'ratingEvents', 'lexiconEvents'].map(all));
  database.close();
  const terms = new Map(study.items.map(({ id, term }) => [id, term]));
  const termAt = (place) => terms.get(study.assignments[0].itemIds[place]);
  return [
    ...ratings.flatMap(({ answers }) => answers.map(({ place, rating }) => `${termAt(place)} ${rating}`)),
    ...edits.flatMap(({ decisions }) => decisions.map(({ term, status }) => `${term} ${status}`)),
  ];
}

/**
 * Rates or decides at full speed, kills every process of the app at a moment drawn from `seed`, and opens it again.
 * Adds to `confirmed` what the screen confirmed, and gives whatever of `confirmed` is not stored.
 */
export async function killRound(app, seed: number, confirmed: Set<string>): Promise<string[]> {
  const random = seededRandom(seed);
  const rating = seed % 2 === 0;
  const { page } = app;
  await goTo(page, rating ? 'Rate' : 'Lexicon');
  if (rating) await page.getByRole('button', { name: /^(Start|Resume) as A$/ }).click();
  await (rating ? termToRate(page).waitFor() : suggestions(page).first().click());

  let begin;
  const begun = new Promise((resolve) => (begin = resolve));
  await page.exposeFunction('confirmed', (what: string) => begin(confirmed.add(what)));
  // Without 0 and 1, which together make a 10.
  const keys = Array.from({ length: MOST_PRESSES }, () => (rating ? String(2 + Math.floor(8 * random())) : 'a'));
  await inPage(page, keepPressing, { rating, keys });
  await begun;
  await sleep(LONGEST_ROUND_MS * random());

  await (await app.kill()).launch();
  await app.page.getByRole('navigation').waitFor();
  const stored = new Set(await inPage(app.page, readStored));
  return [...confirmed].filter((each) => !stored.has(each));
}
