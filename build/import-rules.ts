/** Which part of the source may import which. */
import type { IRegularForbiddenRuleType as Rule } from 'dependency-cruiser';

const rule = (name: string, from: Rule['from'], to: Rule['to']): Rule => ({ name, severity: 'error', from, to });
const packages = (...names: string[]) => `(^|node_modules/)(${names.join('|')})(/|$)`;

export const IMPORT_RULES = [
  rule('engine-stands-alone', { path: '^shared/' }, { path: '^(electron|renderer|build|test)/' }),
  rule(
    'engine-has-no-framework',
    { path: '^shared/' },
    { path: packages('electron', 'vue', '@vue', '@vueuse', 'pinia', 'dexie', 'sigma') },
  ),
  rule('node-only-in-hosts', { path: '^(shared|renderer)/' }, { dependencyTypes: ['core'] }),
  rule('renderer-imports-only-the-engine', { path: '^renderer/' }, { path: packages('electron', '^build', '^test') }),
  rule('hosts-import-only-the-engine', { path: '^electron/' }, { path: '^(renderer|build|test)/' }),
  rule(
    'command-line-runs-without-electron',
    { path: '^electron/(?!main/|preload)' },
    { path: ['node_modules/electron/', '^electron/main/'] },
  ),
  rule('no-unresolved-imports', {}, { couldNotResolve: true }),
];
