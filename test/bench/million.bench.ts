import type { Benchmark } from './harness';
import { curateMany } from './many-posts';

const benchmark: Benchmark = (dataDir) => curateMany(dataDir, 1e6);

export default benchmark;
