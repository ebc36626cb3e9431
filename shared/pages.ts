/** Part of a file that is too large to hand over whole. `next` is where the following part starts. */
export interface Page {
  text: string;
  next?: number;
}

/** The text of every page, each asked for only once the last has been taken. */
export async function* pagesOf(ask: (from: number) => Promise<Page>): AsyncGenerator<string> {
  for (let from: number | undefined = 0; from !== undefined;) {
    const page: Page = await ask(from);
    yield page.text;
    from = page.next;
  }
}
