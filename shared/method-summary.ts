export interface MethodSummary {
  id: string;
  label: string;
  /** One sentence for someone choosing a method. */
  description: string;
  citation?: string;
  /** Whether it trains a model on known terms each time that it ranks. */
  supervised?: boolean;
}
