import { onSample, onText, type Handlers } from '../corpus/handlers';
import { descriptorOf } from '../method-summary';
import { statisticalStopWords } from './dske/stop-words';
import { expand } from './expand';
import { explain } from './explain';
import { METHODS } from './methods';
import type { lexiconRequests } from './requests';
import { startingSeeds } from './starting-seeds';

export const lexiconHandlers = {
  listMethods: () => Promise.resolve(METHODS.map(descriptorOf)),
  suggestSeeds: onText(startingSeeds),
  explain: onText(explain),
  listStopWords: onSample((context, { contrasts, options }) => statisticalStopWords(context, contrasts, options)),
  expand: onText(expand),
} satisfies Handlers<typeof lexiconRequests>;
