/** A user's program, compiled against the installed package's types. */
import { createLexloom } from 'lexloom';

const lexloom = createLexloom();
const corpus = await lexloom.corpusOf(['abstract.txt']);
const { documents } = await lexloom.call('extractKeyphrases', { corpus, from: 0, count: 1, limit: 5 });
console.log(documents[0].keyphrases.map(({ phrase }) => phrase).join('\n'));

// @ts-expect-error The types know that `expand` needs seeds.
export const lacksSeeds = () => lexloom.call('expand', { corpus, limit: 5 });
