/** The pretrained model: a multilingual sentence encoder (Reimers and Gurevych 2020). */
export const MODEL = {
  /** Names its folder, and stands for it in cache keys and run files. It changes whenever its vectors would. */
  id: 'paraphrase-multilingual-MiniLM-L12-v2@e8f8c21-int8',
  repository: 'sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2',
  revision: 'e8f8c211226b894fcb81acc59f3b34ba3efd5f42',
  licence: 'Apache-2.0',
  files: [
    {
      name: 'tokenizer.json',
      size: 9_081_518,
      sha256: '2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8',
    },
    {
      name: 'model.safetensors',
      size: 470_641_600,
      sha256: 'eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b',
    },
  ],
} as const;

/** Those that it was trained on. */
export const MODEL_LANGUAGES = (
  'ar bg ca cs da de el en es et fa fi fr gl gu he hi hr hu hy id it ja ka ko ku lt lv mk mn mr ms my nl no pl pt ro ru ' +
  'sk sl sq sr sv th tr uk ur vi zh'
).split(' ');

export const DOWNLOAD_MEGABYTES = Math.round(MODEL.files.reduce((sum, { size }) => sum + size, 0) / 1e6);

export const DIMENSIONS = 384;
export const LAYERS = 12;
export const HEADS = 12;
/** The model was trained on texts of at most so many tokens. The rest of a longer one is not read. */
export const MAX_TOKENS = 128;

/** The files that are made from the published ones, and kept in their place. */
export const PREPARED = {
  graph: 'encoder.onnx',
  /** Without its vocabulary, which is in the next two. */
  tokenizer: 'tokenizer.json',
  pieces: 'pieces.bin',
  pieceScores: 'piece-scores.bin',
  /** A row of bytes for each piece, and what each row is multiplied by. */
  embeddings: 'embeddings.bin',
  embeddingScales: 'embedding-scales.bin',
  positions: 'positions.bin',
};
