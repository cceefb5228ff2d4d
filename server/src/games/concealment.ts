/** "Concealment", "concealed at degree 5" or "conceal 60", but not every concealed door. */
export const CONCEALMENT_KEYWORD = "conceal(?:ment|\\w{0,3}\\W{1,4}(?:(?:at|to|with|a) ){0,2}(?:degree|skill|\\d))";
