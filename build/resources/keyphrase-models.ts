import { readdirSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';

/** Trained models are committed, since the sets that they learn from are not. They hold numbers and no words. */
export const MODEL_FOLDER = join(import.meta.dirname, 'keyphrase-models');
export const MODEL_FILES = readdirSync(MODEL_FOLDER).map((name) => `build/resources/keyphrase-models/${name}`);

export const copyModels = (outDir: string): Promise<void> => cp(MODEL_FOLDER, outDir, { recursive: true });
