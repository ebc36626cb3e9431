/** Ten million simulated posts: the command line against a million, and the app. */
import { type Benchmark } from './harness';
import { largeCorpus } from './large-corpus';
import { curateMany } from './many-posts';
import { lexloom } from './processes';

const MOST_MEGABYTES = 4000;

const benchmark: Benchmark = async (dataDir) => {
  const expand = async (posts: number) =>
    lexloom(['expand', await largeCorpus(dataDir, posts), '--seeds', 'idiot,stupid,moron']);
  const one = await expand(1e6);
  const ten = await expand(1e7);
  const figures = [
    { measure: 'expand on a million', value: one.seconds, unit: 's', megabytes: one.megabytes },
    { measure: 'expand on ten million', value: ten.seconds, unit: 's', megabytes: ten.megabytes },
    { measure: 'ten million against one', value: ten.seconds / one.seconds, unit: '×', atMost: 11 },
    ...(await curateMany(dataDir, 1e7)),
  ];
  return figures.map((figure) => ({ ...figure, mostMegabytes: MOST_MEGABYTES }));
};

export default benchmark;
