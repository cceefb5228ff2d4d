import type { Check } from "../model/check";
import { BAD_CONFIG } from "./bad-config";
import { DEAD_LINK } from "./dead-link";
import { DUPLICATE_FIELD } from "./duplicate-field";
import { ESTIMATE_MISMATCH } from "./estimate-mismatch";
import { FILL_IN } from "./fill-in";
import { MISMATCH, SENTENCE_MISMATCH } from "./mismatch";
import { MISSING_FIELD } from "./missing-field";
import { MISSPELLED_FIELD } from "./misspelled-field";
import { NO_MEMBER, NOT_CHECKED, SHUT_OUT, UNCLOSED_COMMENT, UNKNOWN_SYSTEM } from "./not-checked";
import { OUT_OF_RANGE } from "./out-of-range";
import { RATING_MISMATCH } from "./rating-mismatch";
import { ROLL_TABLE } from "./roll-table";
import { RULE_CONFLICT } from "./rule-conflict";
import { LONG_BLOCK, TOO_LARGE } from "./too-large";
import { ENCOUNTER_MISMATCH, UNKNOWN_CREATURE } from "./unknown-creature";
import { UNKNOWN_SPELL } from "./unknown-spell";
import { UNREAD } from "./unread";
import { MISSPELT_SYSTEM, UNREADABLE, UNREADABLE_FIGURE } from "./unreadable";
import { UNUSED_FIELD } from "./unused-field";
import { WRONG_SUM } from "./wrong-sum";

/** The rules that belong to no game, in the order of the manual. Those of a block run in this order too. */
export const CHECKS: readonly Check[] = [
  MISMATCH,
  SENTENCE_MISMATCH,
  ESTIMATE_MISMATCH,
  RATING_MISMATCH,
  UNREAD,
  UNREADABLE,
  UNREADABLE_FIGURE,
  MISSPELT_SYSTEM,
  OUT_OF_RANGE,
  MISSING_FIELD,
  MISSPELLED_FIELD,
  DUPLICATE_FIELD,
  ROLL_TABLE,
  WRONG_SUM,
  UNUSED_FIELD,
  RULE_CONFLICT,
  UNKNOWN_SPELL,
  ENCOUNTER_MISMATCH,
  UNKNOWN_CREATURE,
  DEAD_LINK,
  FILL_IN,
  NOT_CHECKED,
  UNCLOSED_COMMENT,
  UNKNOWN_SYSTEM,
  NO_MEMBER,
  SHUT_OUT,
  TOO_LARGE,
  LONG_BLOCK,
  BAD_CONFIG,
];
