export const explainDraft = (name: string): string =>
  `a half-typed draft is in the input box of ${name}, and prompts wait until that is sent or cleared`;
