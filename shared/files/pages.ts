/** Text, or files for a zip. */
export type Written = string | { name: string; text: string }[];

/** Part of a file that is too large to hand over whole. `next` is where the following part starts. */
export interface Page {
  content: Written;
  next?: number;
}

/** The content of every page, each asked for only once the last has been taken. */
export async function* pagesOf(ask: (from: number) => Promise<Page>): AsyncGenerator<Written> {
  for (let from: number | undefined = 0; from !== undefined;) {
    const page: Page = await ask(from);
    yield page.content;
    from = page.next;
  }
}
