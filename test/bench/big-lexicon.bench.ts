import { readFile } from 'node:fs/promises';
import { paste, showView } from '../app/entry-steps';
import { addSeeds, addSource, button, createProject } from '../app/steps';
import { latencies, lexiconTask, milliseconds, withApp, type Benchmark } from './harness';
import { timeDecision } from './time-decision';

const TERMS = 50_000;
const ROUNDS = 20;

/** Every third word of the corpus and then its pairs of words, so that the engine has to deal with each term. */
async function termsOf(corpus: string): Promise<string[]> {
  const lines = (await readFile(corpus, 'utf8')).trim().split('\n');
  const words = lines.flatMap(
    (line) =>
      JSON.parse(line)
        .text.toLowerCase()
        .match(/[a-z]{3,}/g) ?? [],
  );
  const singles = [...new Set<string>(words)].filter((_, i) => i % 3 === 0);
  return [...new Set([...singles, ...words.slice(1).map((word, i) => `${words[i]} ${word}`)])].slice(0, TERMS);
}

const benchmark: Benchmark = (dataDir) =>
  withApp(async (app) => {
    const { page } = app;
    const task = await lexiconTask(dataDir, 'abuse-25k');
    const terms = await termsOf(task.corpus);
    const ranked = () => page.locator('[aria-label=Suggestions]:not([aria-busy=true])').waitFor({ timeout: 120_000 });
    async function repeat(time: (round: number) => Promise<number>) {
      const times = [];
      for (let round = 0; round < ROUNDS; round++) times.push(await time(round));
      return times;
    }
    await createProject(page, 'Benchmark');
    await addSource(app, task.corpus);
    await button(page, 'Grow a lexicon').click();
    await addSeeds(page, task.seedSets[0].join());

    await button(page, 'Add terms').click();
    await page.getByRole('textbox', { name: 'Terms' }).focus();
    const pasting = await milliseconds(async () => {
      await paste(app, terms.join('\n'));
      await button(page, 'Add 50,000 terms').click();
      await page.getByRole('button', { name: /^Accepted 50,/ }).waitFor();
    });
    await ranked();
    const decisions = await repeat(() => page.evaluate(timeUntilDrawn, { key: 'a' }).finally(ranked));
    const reranks = await repeat(() => page.evaluate(timeDecision, 'a'));
    const undos = await repeat(() => page.evaluate(timeUntilDrawn, { key: 'u' }).finally(ranked));
    await showView(page, 'Table');
    const scrolls = await repeat((round) => page.evaluate(timeUntilDrawn, { scrollTo: (round + 1) / ROUNDS }));
    const searches = await repeat((round) =>
      page.evaluate(timeUntilDrawn, { search: terms[round].slice(0, 1 + (round % 3)) }),
    );
    const applying = await milliseconds(async () => {
      await showView(page, 'Apply');
      await page.getByRole('region', { name: 'Coverage' }).waitFor();
    });
    return [
      { measure: 'Paste, save and list 50,000 terms', value: pasting, unit: 'ms', atMost: 2000 },
      ...latencies('Draw one more decision', decisions, { p95: 100 }),
      ...latencies('Re-rank after it', reranks, { p95: 500 }),
      ...latencies('Draw an undo', undos, { p95: 100 }),
      ...latencies('Scroll the table', scrolls, { p95: 100 }),
      ...latencies('Filter the table', searches, { p95: 100 }),
      { measure: 'Apply them to abuse-25k', value: applying, unit: 'ms', atMost: 2000 },
    ];
  });

/** From a key press, a scroll or a search until the next frame has been drawn. */
function timeUntilDrawn({
  key,
  scrollTo,
  search,
}: {
  key?: string;
  scrollTo?: number;
  search?: string;
}): Promise<number> {
  const start = performance.now();
  if (key) window.dispatchEvent(new KeyboardEvent('keydown', { key }));
  else if (search) {
    const field = document.querySelector<HTMLInputElement>('[aria-label="Find in the lexicon"]');
    field.value = search;
    field.dispatchEvent(new Event('input'));
  } else {
    const rows = document.querySelector('[role=rowgroup]');
    rows.scrollTop = scrollTo * rows.scrollHeight;
  }
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start))));
}

export default benchmark;
