import type { Benchmark } from './harness';
import { curateMany } from './many-posts';

const benchmark: Benchmark = async (dataDir) =>
  (await curateMany(dataDir, 1e7)).map((figure) => ({ ...figure, mostMegabytes: 4000 }));

export default benchmark;
