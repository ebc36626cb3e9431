// AssemblyScript. The kernels own no memory: callers lay out their arrays and pass byte addresses.
export { dotRows } from './dot.as';
export { trainCbow, trainSkipGram } from './word2vec.as';
