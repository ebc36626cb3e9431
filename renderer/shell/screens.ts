import {
  Award,
  BookOpenText,
  ChartBar,
  ChartLine,
  Files,
  Highlighter,
  SlidersHorizontal,
  Waypoints,
} from 'lucide-vue-next';
import { defineAsyncComponent, type Component } from 'vue';
import CorpusScreen from '../corpus/CorpusScreen.vue';
import type { ScreenId } from '../frame/navigation';
import GoldScreen from '../gold/GoldScreen.vue';
import LexiconScreen from '../lexicon/LexiconScreen.vue';
import RateScreen from '../rate/RateScreen.vue';

/** In the order of the rail, which is the order of the work. */
export const screens: { id: ScreenId; label: string; icon: Component; view: Component }[] = [
  { id: 'corpus', label: 'Corpus', icon: Files, view: CorpusScreen },
  { id: 'lexicon', label: 'Lexicon', icon: BookOpenText, view: LexiconScreen },
  {
    id: 'graph',
    label: 'Graph',
    icon: Waypoints,
    view: defineAsyncComponent(() => import('../graph/GraphScreen.vue')),
  },
  {
    id: 'keyphrases',
    label: 'Keyphrases',
    icon: Highlighter,
    view: defineAsyncComponent(() => import('../keyphrases/KeyphrasesScreen.vue')),
  },
  {
    id: 'analyse',
    label: 'Analyse',
    icon: ChartBar,
    view: defineAsyncComponent(() => import('../analyse/AnalyseScreen.vue')),
  },
  { id: 'rate', label: 'Rate', icon: SlidersHorizontal, view: RateScreen },
  { id: 'gold', label: 'Gold', icon: Award, view: GoldScreen },
  {
    id: 'compare',
    label: 'Compare',
    icon: ChartLine,
    view: defineAsyncComponent(() => import('../compare/CompareScreen.vue')),
  },
];
