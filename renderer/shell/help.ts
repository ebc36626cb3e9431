import { unwrap } from '#shared/outcome';
import { currentScreen, lexiconView, type LexiconView, type ScreenId } from '../frame/navigation';
import { useProjects } from '../projects/store';
import { openedPacket } from '../rate/packets';

const PAGES: Record<ScreenId, string> = {
  corpus: 'guide/start',
  lexicon: 'guide/grow-a-lexicon',
  graph: 'reference/graph',
  keyphrases: 'guide/extract-keyphrases',
  analyse: 'guide/measure-with-a-dictionary',
  rate: 'guide/run-a-study',
  gold: 'guide/run-a-study',
  compare: 'reference/comparing',
};
const GLOSSARY_VIEWS: LexiconView[] = ['terms', 'glossary'];

function pageForScreen(): string {
  if (openedPacket.value) return 'guide/rate-a-packet';
  if (!useProjects().current) return 'guide/start';
  const isGlossary = currentScreen.value === 'lexicon' && GLOSSARY_VIEWS.includes(lexiconView.value);
  return isGlossary ? 'guide/build-a-glossary' : PAGES[currentScreen.value];
}

/** Opens the manual at the page for what is on the screen. */
export async function showHelp(): Promise<void> {
  unwrap(await window.lexloom.showManual({ page: pageForScreen() }));
}
