import type { Host } from './host';

/** The value stored under `key`, built and stored first if there is none. The key must name all that it depends on. */
export async function cached<Value>(host: Host, key: readonly unknown[], build: () => Promise<Value>): Promise<Value> {
  if (!host.cache) return build();
  const digest = host.digest(JSON.stringify(key));
  const stored = await host.cache.get(digest);
  if (stored !== undefined) return stored as Value;
  const value = await build();
  await host.cache.set(digest, value);
  return value;
}
