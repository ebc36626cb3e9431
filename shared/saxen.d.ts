/** The part of saxen that the engine uses. It ships no types. */
declare module 'saxen' {
  export class Parser {
    on(event: 'openTag', listener: (name: string, attributes: () => Record<string, string>) => void): this;
    on(event: 'closeTag' | 'text' | 'cdata', listener: (value: string) => void): this;
    /** Throws if the XML is not well formed. */
    parse(xml: string): void;
  }
}
