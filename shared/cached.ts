import type { Host } from './host';

/** The ids of sources and vector files, wherever a key names them. */
const STORED_ID = /(?<=")[0-9a-f]{16,64}(?=\\*")/g;

/** The value stored under `key`, built and stored first if there is none. The key must name all that it depends on. */
export async function cached<Value>(host: Host, key: readonly unknown[], build: () => Promise<Value>): Promise<Value> {
  if (!host.cache) return build();
  const text = JSON.stringify(key);
  const digest = host.digest(text);
  const madeFrom = [...new Set(text.match(STORED_ID))];
  const stored = await host.cache.get(digest, madeFrom);
  if (stored !== undefined) return stored as Value;
  const value = await build();
  await host.cache.set(digest, value, madeFrom);
  return value;
}
