const HIDDEN = '[redacted]';

// Hiding every "1" or "true" would garble the text and give the value away.
const SHORTEST = 6;

const SHAPES = [
  /\b(?:sk-|gh[opsur]_|github_pat_|glpat-|xox[a-z]-|xapp-|AIza)[\w-]{12,}/g,
  /(?<=\b(?:Bearer|Authorization: Basic) )[\w.~+/=-]{12,}/gi,
  /(?<=:\/\/[^\s/:@]{0,200}:)[^\s/@]{1,500}(?=@)/g,
];

/** Whether a variable's name suggests that it holds a secret, as `OPENAI_API_KEY` does. */
export function isCredentialName(name: string): boolean {
  return (
    /(^|_)(API_?KEY|KEY|TOKEN|SECRET|PASS(WORD|WD|PHRASE)?|PAT|CREDENTIALS?)(_|$)|PASSWORD/i.test(name) &&
    !/_(FILE|PATH|DIR|URL|MS)$|^GIT_CONFIG_KEY_/i.test(name)
  );
}

/**
 * Hides `secrets` (also JSON-escaped, URL-encoded, in base64, or one line at a time), the keys of
 * well-known services, and passwords in URLs. Values shorter than six characters are left.
 */
export function redact(text: string, secrets: Iterable<string> = []): string {
  const hidden = new Uint8Array(text.length);
  for (const form of new Set([...secrets].filter((secret) => secret.length >= SHORTEST).flatMap(formsOf))) {
    // Marking, not replacing, so that of two secrets that overlap neither leaves a part behind.
    for (let at = text.indexOf(form); at !== -1; at = text.indexOf(form, at + 1))
      hidden.fill(1, at, at + form.length);
  }
  for (const shape of SHAPES) {
    for (const match of text.matchAll(shape)) hidden.fill(1, match.index, match.index + match[0].length);
  }

  let result = '';
  let from = 0;
  for (let start = hidden.indexOf(1); start !== -1; start = hidden.indexOf(1, from)) {
    result += text.slice(from, start) + HIDDEN;
    const end = hidden.indexOf(0, start);
    from = end === -1 ? text.length : end;
  }
  return result + text.slice(from);
}

function formsOf(secret: string): string[] {
  const bytes = Buffer.from(secret);
  const lines = secret.split('\n').map((line) => line.trim());
  const forms = [
    secret,
    JSON.stringify(secret).slice(1, -1),
    encodeURIComponent(bytes.toString()),
    bytes.toString('base64'),
    ...lines,
  ];
  return forms.filter((form) => form.length >= SHORTEST);
}
