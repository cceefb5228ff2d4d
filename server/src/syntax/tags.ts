import { Tokenizer } from "htmlparser2";
import type { Span } from "../text/span";
import { BRACES_OPENING, classesIn, classNames } from "./boxes";
import { type Branch, type BranchKind, MARKS, newBranch } from "./nodes";
import { CODE_SPAN } from "./patterns";

/** An HTML tag, or one end of Homebrewery's braces. */
export interface Tag extends Span {
  /** In lower case, or `MARKS.braces`. */
  name: string;
  isClosing: boolean;
  /** By name, in lower case. Braces have their classes and their style here too. */
  attributes: ReadonlyMap<string, string>;
}

const NO_ATTRIBUTES: Tag["attributes"] = new Map();
/** `<div` or `</div>` */
const TAG_START = /<(\/?)([a-z][\w-]{0,80})(?=[\s/>])(>?)/iy;
/** A tag that lacks its `>` stops at the next one, or at a blank line. */
const PAST_TAG = /<[a-z/]|\n[> \t]*\r?\n/gi;
/** `=“read aloud”`, as a word processor types it. */
const CURLY_VALUE = /=\s{0,9}[“‘][^“‘”’]{0,300}[”’]/g;

/** Has htmlparser2 read one opening tag. */
class AttributeReader {
  private text = "";
  private attributes = new Map<string, string>();
  private name = "";
  private value = "";
  private length = 0;
  private readonly tokenizer: Tokenizer;

  constructor() {
    const finish = (end: number): void => {
      this.length = end + 1;
      this.tokenizer.pause();
    };
    const ignore = (): void => {};
    this.tokenizer = new Tokenizer(
      { xmlMode: true, decodeEntities: false },
      {
        onattribname: (start, end) => ([this.name, this.value] = [this.text.slice(start, end).toLowerCase(), ""]),
        onattribdata: (start, end) => (this.value += this.text.slice(start, end)),
        onattribend: () => this.attributes.has(this.name) || this.attributes.set(this.name, this.value),
        onopentagend: finish,
        onselfclosingtag: finish,
        onattribentity: ignore,
        oncdata: ignore,
        onclosetag: ignore,
        oncomment: ignore,
        ondeclaration: ignore,
        onend: ignore,
        onopentagname: ignore,
        onprocessinginstruction: ignore,
        ontext: ignore,
        ontextentity: ignore,
      },
    );
  }

  /** Undefined if the tag that a text opens with never ends. */
  read(text: string): { length: number; attributes: Tag["attributes"] } | undefined {
    [this.text, this.attributes, this.length] = [text, new Map(), 0];
    this.tokenizer.reset();
    this.tokenizer.write(text);
    return this.length > 0 ? { length: this.length, attributes: this.attributes } : undefined;
  }
}

const reader = new AttributeReader();

/** Undefined unless a whole tag starts there. */
export function tagAt(text: string, start: number): Tag | undefined {
  TAG_START.lastIndex = start;
  const match = TAG_START.exec(text);
  if (!match) return undefined;
  const opening = match[0];
  const name = (match[2] as string).toLowerCase();
  const isClosing = match[1] === "/";
  if (match[3]) return { name, isClosing, start, end: start + opening.length, attributes: NO_ATTRIBUTES };
  PAST_TAG.lastIndex = start + opening.length;
  const rest = text.slice(start + opening.length, PAST_TAG.exec(text)?.index);
  const found = reader.read(`<a${rest.replace(CURLY_VALUE, (value) => value.replace(/[“‘”’]/g, '"'))}`);
  return (
    found && {
      name,
      isClosing,
      start,
      end: start + opening.length + found.length - "<a".length,
      attributes: found.attributes,
    }
  );
}

/** What may start a tag or be braces, or else an escape or some code, in which neither counts. */
const CANDIDATE = new RegExp(String.raw`<|${BRACES_OPENING}|\}\}|\\[\\<\x60]|${CODE_SPAN}`, "g");

/** The first from an offset on, outside code. */
export function tagFrom(text: string, from: number): Tag | undefined {
  CANDIDATE.lastIndex = from;
  for (let match; (match = CANDIDATE.exec(text));) {
    const { 0: found, 1: options, index: start } = match;
    const tag = found === "<" ? tagAt(text, start) : undefined;
    if (tag) return tag;
    if (options === undefined && found !== "}}") continue;
    const attributes = options ? attributesOfBraces(options) : NO_ATTRIBUTES;
    return { name: MARKS.braces, isClosing: options === undefined, start, end: start + found.length, attributes };
  }
  return undefined;
}

/** `color:"red"` or `color:rgb(0,0,0)`, among what follows `{{`. */
const DECLARATION = /(?<![^,])[\w-]+:(?:"[^"]*"|\([^()]*\)|[^,])+/g;

function attributesOfBraces(options: string): Tag["attributes"] {
  const attributes = new Map([["class", classesIn(options).join(" ")]]);
  const style = options.match(DECLARATION)?.join(";").replaceAll('"', "");
  return style ? attributes.set("style", style) : attributes;
}

export function* tagsIn(text: string, from = 0): Generator<Tag> {
  for (let tag = tagFrom(text, from); tag; tag = tagFrom(text, tag.end)) yield tag;
}

/** The branch that an opening tag starts. `offset` is that of the text in which it was found. */
export function branchOf({ name, start, end, attributes }: Tag, kind: BranchKind, offset: number): Branch {
  const classes = attributes.get("class");
  return newBranch(
    kind,
    name,
    { start: offset + start, end: offset + end },
    classes ? classNames(classes) : undefined,
    attributes,
  );
}
