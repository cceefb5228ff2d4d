import type { Node } from "jsonc-parser";
import { BAD_CONFIG } from "../checks/bad-config";
import { type Problem, problemOf } from "../model/problem";
import { replace, type Span } from "../text/span";
import { fold, listOf, nearest, quote } from "../text/words";

export interface Setting {
  name: string;
  key: Node;
  value: Node;
}

const MOST_CHOICES = 30;

/** Takes values out of a file of settings, and says in a writer's words where one is not what it should be. */
export class JsonReader {
  /** After a slip of syntax the parser guesses, and its guesses are not worth a finding each. */
  private readonly isQuiet: boolean;

  constructor(readonly problems: Problem[]) {
    this.isQuiet = problems.length > 0;
  }

  entries(node: Node | undefined, what: string): Setting[] {
    if (node && node.type !== "object")
      this.report(node, `${what} needs its entries in curly brackets: { "name": value }.`);
    return (node?.type === "object" ? (node.children ?? []) : []).flatMap(({ children: [key, value] = [] }) =>
      key && value ? [{ name: String(key.value), key, value }] : [],
    );
  }

  /** The entries of an object whose keys are ours, in whatever case they are typed. */
  options<Key extends string>(node: Node | undefined, what: string, keys: readonly Key[]): Partial<Record<Key, Node>> {
    const options: Partial<Record<Key, Node>> = {};
    for (const { name, key, value } of this.entries(node, what)) {
      const known = keys.find((each) => each.toLowerCase() === name.toLowerCase());
      if (known) options[known] = value;
      else if (name !== "$schema") this.unknown(key, `a setting of ${what.replace(/^The /, "the ")}`, keys);
    }
    return options;
  }

  /** One name, or a list of them. */
  names(node: Node | undefined, needs: string): string[] {
    return itemsIn(node).flatMap((item) => this.text(item, needs) ?? []);
  }

  text(node: Node | undefined, needs = "This needs some words in double quotes."): string | undefined {
    if (typeof node?.value === "string" && fold(node.value) !== "") return node.value.trim();
    return node && this.report(node, needs);
  }

  number(node: Node | undefined): number | undefined {
    if (typeof node?.value === "number" && Number.isFinite(node.value)) return node.value;
    return node && this.report(node, "This needs a plain number with no quotes round it, such as 12.");
  }

  isOn(node: Node | undefined): boolean {
    if (node && node.type !== "boolean") this.report(node, "This needs true or false, with no quotes round it.");
    return node?.value === true;
  }

  choice<Choice extends string>(node: Node | undefined, what: string, choices: readonly Choice[]): Choice | undefined {
    return node && (choices.find((each) => each === fold(String(node.value))) ?? this.unknown(node, what, choices));
  }

  unknown(node: Node, what: string, choices: readonly string[]): undefined {
    const typed = node.children ? "This" : quote(String(node.value));
    const meant = nearest(String(node.value), choices, (choice) => [choice]);
    const offered = (meant.length > 0 ? meant : choices.slice(0, MOST_CHOICES)).map(quote);
    return this.report(
      node,
      `${typed} is not ${what}.${offered.length > 0 ? ` Use ${listOf(offered, "or")}.` : ""}`,
      meant,
    );
  }

  report(node: Node, message: string, meant: readonly string[] = [], severity = BAD_CONFIG.severity): undefined {
    const span = spanOfNode(node);
    const fixes = meant.map((word) => ({ title: `Change to “${word}”`, edits: [replace(span, JSON.stringify(word))] }));
    return this.add(problemOf(BAD_CONFIG, span, message, { fixes, severity }));
  }

  add(problem: Problem): undefined {
    if (!this.isQuiet) this.problems.push(problem);
    return undefined;
  }
}

export function itemsIn(node: Node | undefined): Node[] {
  return node?.type === "array" ? (node.children ?? []) : node ? [node] : [];
}

export function spanOfNode({ offset, length }: Node): Span {
  return { start: offset, end: offset + length };
}
