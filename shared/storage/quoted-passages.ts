/** Characters by which a passage is first looked up. One that is shorter counts as found. */
const ANCHOR = 6;
const BUCKETS = 2 ** 20;

const squeezed = (text: string) => text.replace(/[\s…]+/g, '');

function bucketAt(text: string, start: number): number {
  let hash = 0;
  for (let i = start; i < start + ANCHOR; i++) hash = (hash * 131 + text.charCodeAt(i)) & (BUCKETS - 1);
  return hash;
}

/** The passages that stand in none of the texts, spacing and ellipses aside. Reads the texts once, at most. */
export async function passagesNotIn(passages: Iterable<string>, texts: AsyncIterable<string>): Promise<Set<string>> {
  const buckets = new Array<{ passage: string; letters: string; middle: number }[] | undefined>(BUCKETS);
  const absent = new Set<string>();
  for (const passage of new Set(passages)) {
    const letters = squeezed(passage);
    if (letters.length < ANCHOR) continue;
    // Many posts begin alike.
    const middle = (letters.length - ANCHOR) >> 1;
    (buckets[bucketAt(letters, middle)] ??= []).push({ passage, letters, middle });
    absent.add(passage);
  }
  for await (const whole of texts) {
    if (absent.size === 0) break;
    const text = squeezed(whole);
    for (let at = 0; at + ANCHOR <= text.length; at++) {
      const bucket = buckets[bucketAt(text, at)];
      if (!bucket) continue;
      for (const { passage, letters, middle } of bucket) {
        if (at >= middle && text.startsWith(letters, at - middle)) absent.delete(passage);
      }
    }
  }
  return absent;
}
