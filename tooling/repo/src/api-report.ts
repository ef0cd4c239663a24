import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';

/** A built package's declarations without their comments, so that a diff shows only changes to the API. */
export function apiReport(folder: string, name: string): string {
  const printer = ts.createPrinter({ removeComments: true });
  // The names of shared chunks hold a hash of their content.
  const unhash = (text: string): string => text.replace(/-[\w-]{8}(?=\.(js|d\.ts))/g, '-chunk');
  const files = readdirSync(join(folder, 'dist'), { recursive: true, encoding: 'utf8' }).filter((file) =>
    file.endsWith('.d.ts'),
  );

  const sections = files.sort().map((file) => {
    const source = ts.createSourceFile(
      file,
      readFileSync(join(folder, 'dist', file), 'utf8'),
      ts.ScriptTarget.Latest,
    );
    return `## ${unhash(file)}\n\n\`\`\`ts\n${unhash(printer.printFile(source))}\`\`\`\n`;
  });
  return [
    `# The public API of ${name}\n\nWritten by \`pnpm reports\`. What stands here at a release is kept for good.\n`,
    ...sections,
  ].join('\n');
}
