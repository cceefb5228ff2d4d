/** `DC 15` and `80%` are the marks of the d20 and percentile games. */
export const DC_OR_PERCENT = /\bdc(?![a-z])|%/i;
