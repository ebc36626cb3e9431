// AssemblyScript. The kernels own no memory: callers lay out their arrays and pass byte addresses.
export * from './elements.as';
export * from './products.as';
export { dotRows } from './dot.as';
export * from './word2vec.as';
