const TOKEN_OR_ENTITY = /<([^<>|]+)(?:\|([^<>]*))?>|&(amp|lt|gt);/g;
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>' };

/** What the person typed. In one pass, so that a typed `&lt;` or `<@U1>` stays as it was typed. */
export async function decode(text: string, nameOf: (user: string) => Promise<string>): Promise<string> {
  const names = new Map<string, string>();
  for (const [, id = ''] of text.matchAll(/<@(\w+)>/g)) names.set(id, await nameOf(id));

  return text.replace(
    TOKEN_OR_ENTITY,
    (_, token: string | undefined, given: string | undefined, entity: string) => {
      if (token === undefined) return ENTITIES[entity] ?? '';
      const [target, label] = [unescape(token), given && unescape(given)];
      const [sign, id] = [target.charAt(0), target.slice(1)];
      if (sign === '@' || sign === '#') return sign + (label || names.get(id) || id);
      if (sign === '!') return label || `@${id}`;
      // Slack makes a link of anything like a host, such as main.py.
      if (!label || label === target) return target;
      return target.replace(/^(https?:\/\/|mailto:|tel:)/, '') === label ? label : `${label} (${target})`;
    },
  );
}

function unescape(text: string): string {
  return text.replace(/&(amp|lt|gt);/g, (_, entity: string) => ENTITIES[entity] ?? '');
}
