/** The part of jStat that the engine uses. It ships no types. */
declare module 'jstat' {
  const jStat: {
    ibeta(x: number, a: number, b: number): number;
    normal: { inv(probability: number, mean: number, deviation: number): number };
    studentt: { inv(probability: number, degrees: number): number; cdf(t: number, degrees: number): number };
  };
  export default jStat;
}
