export const DIMENSIONS = 384;
export const LAYERS = 12;
export const HEADS = 12;
