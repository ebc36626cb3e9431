/** Numbers distinct strings from 0, in the order first seen. */
export class Interner {
  readonly strings: string[] = [];
  readonly ids = new Map<string, number>();

  id(string: string): number {
    let id = this.ids.get(string);
    if (id === undefined) {
      id = this.strings.push(string) - 1;
      this.ids.set(string, id);
    }
    return id;
  }
}
