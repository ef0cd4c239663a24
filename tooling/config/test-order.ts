import { relative } from 'node:path';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/**
 * Keeps one long file from running alone at the end. A new clone has no times from an earlier run,
 * but the files of packages are the quick ones, since the others start whole programs.
 */
export class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ project, moduleId }: TestSpecification): number => {
      // An isolated file between two others would end the process that they share.
      if (project.name === 'isolated') return 0;
      return relative(this.ctx.config.root, moduleId).startsWith('packages') ? 2 : 1;
    };
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}
