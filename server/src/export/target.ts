/** A link's or an image's address, taken apart. */
export interface Target {
  isWiki: boolean;
  /** Empty for a place in the same note. */
  file: string;
  /** The last, where there are several. */
  fragment: string | undefined;
  /** The headings before that one. */
  within: string[];
  /** As the writer would know it. */
  typed: string;
}
