import type { Span } from "../text/span";

/** In the order to show them. */
export interface Completion {
  kind: "label" | "value" | "template";
  label: string;
  /** What it adds: `≈ +15`. */
  adds?: string;
  help?: string;
  span: Span;
  text: string;
  snippet?: string;
  /** What to match the text before the cursor against, where the label would hide it. */
  filter?: string;
  /** It is the value that stands there now. */
  isCurrent?: boolean;
  /** It is a label that has values to choose from. */
  hasValues?: boolean;
}
