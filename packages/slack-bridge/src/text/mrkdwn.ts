import { Lexer, type MarkedToken, type Token, type Tokens } from 'marked';

// Past this, a crafted text could keep the parser busy for long.
const MOST_PARSED = 100_000;
const MOST_LINK = 1000;

/** After this, nothing in a text can be a mention. */
export function escape(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

export function codeBlock(text: string): string {
  // Slack ends a block at any three backticks.
  return `\`\`\`\n${escape(text).replace(/`(?=``)/g, '`\u200b')}\n\`\`\``;
}

/** Markdown as Slack's mrkdwn. */
export function toMrkdwn(markdown: string): string {
  try {
    if (markdown.length <= MOST_PARSED) return blocks(new Lexer().lex(markdown));
  } catch {
    // Nested too deeply.
  }
  return escape(markdown);
}

function blocks(tokens: readonly Token[], gap = '\n\n'): string {
  return tokens.map(render).filter(Boolean).join(gap);
}

function inline(tokens: readonly Token[]): string {
  return tokens.map(render).join('');
}

function render(given: Token): string {
  const token = given as MarkedToken;
  switch (token.type) {
    case 'space':
      return '';
    case 'paragraph':
      return inline(token.tokens);
    case 'text':
      return token.tokens ? inline(token.tokens) : escape(token.raw);
    case 'heading':
      return `*${inline(token.tokens.flatMap((part) => (part.type === 'strong' ? (part.tokens ?? []) : [part])))}*`;
    case 'strong':
      return `*${inline(token.tokens)}*`;
    case 'em':
      return `_${inline(token.tokens)}_`;
    case 'del':
      return `~${inline(token.tokens)}~`;
    case 'codespan':
      return `\`${escape(token.text)}\``;
    case 'code':
      return codeBlock(token.text);
    case 'table':
      return codeBlock(token.raw.trimEnd());
    case 'blockquote':
      return blocks(token.tokens).replace(/^/gm, '&gt; ');
    case 'list':
      return token.items
        .map((item, index) => listItem(item, token.ordered ? `${Number(token.start) + index}.` : '•'))
        .join('\n');
    case 'checkbox':
      return '';
    case 'link':
    case 'image':
      return link(token);
    case 'br':
      return '\n';
    case 'hr':
      return '───';
    case 'escape':
      return escape(token.text);
    default:
      return escape(token.raw.replace(/\n+$/, ''));
  }
}

function listItem({ task, checked, tokens }: Tokens.ListItem, marker: string): string {
  const body = blocks(tokens, '\n');
  // Slack would keep the indent inside a code block.
  return `${task ? (checked ? '☑' : '☐') : marker} ${body.includes('```') ? body : body.replaceAll('\n', '\n    ')}`;
}

// Any other target, such as `!channel` or `@U1`, would be a mention.
function link({ href, text }: Tokens.Link | Tokens.Image): string {
  const isSafe =
    /^(https?:\/\/|mailto:)[^\s|]+$/i.test(href) &&
    escape(href + text).length < MOST_LINK &&
    !href.includes('`');
  if (!isSafe) return escape(text === href ? href : `${text} (${href})`);
  const label = text.replace(/`/g, '').replace(/\s+/g, ' ');
  return label && label !== href ? `<${escape(href)}|${escape(label)}>` : `<${escape(href)}>`;
}
