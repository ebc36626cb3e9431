export interface Completion {
  term: string;
  count: number;
}
