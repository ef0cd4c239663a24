// A library gives a fix as data, since its caller may have no CLI. A command in a string would reach that caller as it is.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';

const ALLOWED = [
  'packages/errors/src/wording/cli.ts',
  // A script that runs the CLI on another host.
  'packages/remote/src/setup/check.ts',
  // OpenAPI's summaries, which say what command gives the same JSON.
  'packages/client/src/operations/',
];

// A text that ends after the space goes on with a substitution or a concatenation.
const COMMAND = /(?<![\w/.@$-])slipway (?:[a-z-]|$)/;

/** The lines, from 1, on which a string of this source begins that names a command. Comments may do so. */
export function findWordedCommands(source: string): number[] {
  if (!source.includes('slipway ')) return [];
  const file = ts.createSourceFile('source.ts', source, ts.ScriptTarget.Latest);
  const lines: number[] = [];
  const visit = (node: ts.Node): void => {
    if ((ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node)) && COMMAND.test(node.text))
      lines.push(file.getLineAndCharacterOfPosition(node.getStart(file)).line + 1);
    ts.forEachChild(node, visit);
  };
  visit(file);
  return lines;
}

/** One fault for each such string in the package at `folder`, which is relative to the repository's root. */
export function checkWordedCommands(folder: string): string[] {
  const sources = join(folder, 'src');
  return (existsSync(sources) ? readdirSync(sources, { recursive: true, encoding: 'utf8' }) : [])
    .map((name) => join(sources, name))
    .filter((file) => file.endsWith('.ts') && !ALLOWED.some((path) => file.startsWith(path)))
    .flatMap((file) =>
      findWordedCommands(readFileSync(file, 'utf8')).map(
        (line) => `${file}:${line} writes a command of the CLI. Give it as a step of @slipway/errors`,
      ),
    );
}
