import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { packWordTable } from '#shared/arrays/word-table';
import { TOTAL_KEY } from '#shared/text/general-frequencies';
import type { Language } from '#shared/text/language';

type Share = readonly [word: string, share: number];

/** Where word frequencies turn from falling as 1/rank to falling much faster (Ferrer i Cancho and Solé 2001). */
const KNEE_RANK = 6000;
/** Words rarer than this would double the table, and say no more than their absence does. */
const MIN_SHARE = 3e-8;

/** Estimates each word's share of running text from its rank alone. */
export function zipfShares(ranked: readonly string[]): Share[] {
  return ranked.map((word, i) => [word, 0.12 / ((i + 2) * (1 + i / KNEE_RANK) ** 0.8)]);
}

/** Sums shares by word key, as counts in a text just large enough to hold the rarest word once. */
export function storeShares(shares: readonly Share[], language: Language): Uint8Array {
  const byKey = new Map<string, number>();
  for (const [word, share] of shares) byKey.set(language.key(word), (byKey.get(language.key(word)) ?? 0) + share);
  const kept = [...byKey].filter(([, share]) => share >= MIN_SHARE);
  const total = Math.round(1 / kept.reduce((least, [, share]) => Math.min(least, share), 1));
  const counts = kept.map(([key, share]) => [key, Math.round(share * total)] as const);
  return packWordTable(new Map(kept.length > 0 ? [...counts, [TOTAL_KEY, total]] : []));
}

/** Lets the engine's own loaders read the resources made so far. */
export const resourcesIn = (outDir: string) => ({ readResource: (name: string) => readFile(join(outDir, name)) });
